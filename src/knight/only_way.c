#include "knight/only_way.h"

#include <stdbool.h>

/* One of the two walkers, and the step that it takes in the next leap. */
typedef struct {
    int position, step;
} Mover;

static bool has_b_step(int last, Leap leap, int position) {
    return position >= leap.b || position + leap.b <= last;
}

int only_way_leaps(int last, Leap leap) {
    if (last == 0)
        return 0;
    Mover by_a = {0, leap.a}, by_b = {0, leap.b};
    for (int leaps = 1;; leaps++) {
        const Square square = {by_a.position + by_a.step, by_b.position + by_b.step};
        if (!grid_contains(last + 1, square))
            return GRID_UNREACHED;    /* the way has ended */
        if (square.row == square.col) /* from here it would go back as its own mirror image */
            return square.row == last ? leaps : GRID_UNREACHED;

        if (has_b_step(last, leap, square.row)) {
            /* The walkers change roles. After +b only -a can fit, and after -b only +a. */
            by_a = (Mover){square.col, by_b.step > 0 ? -leap.a : leap.a};
            by_b = (Mover){square.row, square.row >= leap.b ? -leap.b : leap.b};
        } else {
            /* The first goes on by another a-step, so the second must take its b-step back. */
            by_a.position = square.row;
            by_b = (Mover){square.col, -by_b.step};
        }
    }
}
