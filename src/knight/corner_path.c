#include "knight/corner_path.h"

#include <stdlib.h>

#include "base.h"
#include "grid.h"
#include "knight/line.h"
#include "knight/plan.h"
#include "knight/shortcut.h"
#include "knight/tally.h"

/* The next two functions go from 0,0 to last,last, for a and b without a common factor. Each gives
 * the squares for the caller to free, or NULL. */

/* The (1,1)-knight goes along the diagonal. The (0,1)-knight takes stairs beside it. */
static Square *go_straight(const Line *line, int *moves) {
    const int leaps_to_a_row = line->step[A_STEP] == 0 ? 2 : 1;
    *moves = leaps_to_a_row * line->last;
    Square *const squares = calloc((size_t)*moves + 1, sizeof *squares);
    for (int i = 0; squares != NULL && i <= *moves; i++)
        squares[i] = (Square){i / leaps_to_a_row, (i + leaps_to_a_row - 1) / leaps_to_a_row};
    return squares;
}

/* A plan leaves out the first leap and the last. */
static Square *walk(const Line *line, int *moves) {
    Candidate least = {0};
    if (line_spare(line) <= 0 ||
        !tally_next_candidate(line, tally_base(line), shortcut_horizon(line), &least))
        return NULL;
    *moves = least.bound;
    Square *const squares = calloc((size_t)*moves + 1, sizeof *squares);
    if (squares == NULL || !plan_walk(line, least.plan, &squares[1])) {
        free(squares);
        return NULL;
    }
    squares[0] = (Square){0, 0};
    squares[*moves] = (Square){line->last, line->last};
    return squares;
}

bool corner_path_find(KnightPath *path) {
    const Leap leap = path->leap;
    const int last = path->trip.size - 1, g = gcd(leap.a, leap.b);
    if (last % g != 0)
        return false;
    const Line line = {last / g, {min_int(leap.a, leap.b) / g, max_int(leap.a, leap.b) / g}};
    int moves = 0;
    Square *const squares =
        line.step[B_STEP] == 1 ? go_straight(&line, &moves) : walk(&line, &moves);
    if (squares == NULL)
        return false;

    /* Back to the true board, which is g times as large. The trip may also lead the other way. */
    const Square start = path->trip.from;
    const int scale = start.row == 0 ? g : -g;
    for (int i = 0; i <= moves; i++)
        squares[i] = grid_add(start, (Square){scale * squares[i].row, scale * squares[i].col});
    path->moves = moves;
    path->squares = squares;
    return true;
}
