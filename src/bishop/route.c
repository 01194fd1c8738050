#include <assert.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "bishop.h"
#include "bishop/search.h"
#include "grid.h"

/* The next square on a fastest way to `goal`, another square of the same colour: each gap shrinks,
 * except that a gap of 0 opens to 1 on a side where the board has room. */
static Square step_towards(int size, const MoveSet *diagonals, Square here, Square goal) {
    Square best = here;
    int least_gaps = INT_MAX;
    for (int i = 0; i < diagonals->count; i++) {
        const Square next = grid_add(here, diagonals->offsets[i]);
        const int gaps = abs(next.row - goal.row) + abs(next.col - goal.col);
        if (grid_contains(size, next) && gaps < least_gaps) {
            least_gaps = gaps;
            best = next;
        }
    }
    return best;
}

/* The enemy that is nearest to a square, among order[first..count). */
static int nearest_to(Square square, const Square *order, int first, int count) {
    int best = first;
    for (int i = first + 1; i < count; i++) {
        if (grid_chebyshev(square, order[i]) < grid_chebyshev(square, order[best]))
            best = i;
    }
    return best;
}

bool route_trace(int size, Square start, Square *order, int count, BishopRoute *route) {
    int planned = 0;
    for (int i = 0; i < count; i++)
        planned += grid_chebyshev(i > 0 ? order[i - 1] : start, order[i]);
    route->path = calloc((size_t)planned + 1, sizeof *route->path);
    if (route->path == NULL)
        return false;

    /* An enemy that is stepped on before its turn is captured then, and skipped later. By the
     * triangle inequality that never takes longer. */
    const MoveSet diagonals = grid_moves((Leap){1, 1});
    Square here = start;
    route->path[0] = start;
    while (route->capture_count < count) {
        const int next = route->capture_count;
        const int nearest = nearest_to(here, order, next, count);
        int steps = grid_chebyshev(here, order[nearest]); /* before which no enemy can be met */
        assert(route->time + steps <= planned);
        if (steps == 0) {
            memmove(&order[next + 1], &order[next], (size_t)(nearest - next) * sizeof *order);
            route->capture_times[route->capture_count++] = route->time;
        }
        for (; steps > 0; steps--) {
            here = step_towards(size, &diagonals, here, order[next]);
            route->path[++route->time] = here;
        }
    }
    return true;
}
