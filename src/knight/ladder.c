#include "knight/ladder.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base.h"

#define BOTH_ENDS 2 /* back steps, if both walkers go down: in the first leap and in the last */

static int bridges_of(Tally tally) {
    return abs(tally.net[B_STEP] - 1);
}

/* How many of the column's bridges the row can serve while it goes straight to its goal. */
static int bridges_served(const Line *line, Tally row, Tally col) {
    const int a = line->step[A_STEP], b = line->step[B_STEP];
    const int rise = row.net[A_STEP] > 0 ? a : b - a; /* modulo b, from one level to the next */
    const int first_parity = col.net[A_STEP] > 0 ? 0 : 1;
    int served = 0, lowest = 0; /* the lowest position on the row's level */
    for (int level = 0; level <= abs(row.net[A_STEP]) && served < bridges_of(col); level++) {
        const bool is_rung = lowest + b <= line->last;
        if (is_rung && (level + served) % 2 == first_parity)
            served++;
        lowest += rise;
        if (lowest >= b)
            lowest -= b;
    }
    return served;
}

int ladder_leaps(const Line *line, Tally row, Tally col) {
    assert(line_has_walls(line));
    if (bridges_of(row) > bridges_of(col))
        return ladder_leaps(line, col, row);
    const int unserved = bridges_of(col) - bridges_served(line, row, col);
    int back_steps = (unserved + 1) / 2;
    if (row.net[A_STEP] < 0 && col.net[A_STEP] < 0)
        back_steps = max_int(back_steps, BOTH_ENDS);
    return abs(row.net[A_STEP]) + abs(col.net[A_STEP]) + 2 * back_steps;
}
