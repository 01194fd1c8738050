#include "bishop/nearest.h"

#include <limits.h>

#include "base.h"
#include "grid.h"

/* It reorders the enemies as it goes, and puts them back. */
static TimeRange times_from(Square here, Square *enemies, int count) {
    if (count == 0)
        return (TimeRange){0, 0};
    int nearest = INT_MAX;
    for (int i = 0; i < count; i++)
        nearest = min_int(nearest, grid_chebyshev(here, enemies[i]));
    TimeRange range = {INT_MAX, 0};
    for (int i = 0; i < count; i++) {
        const Square next = enemies[i];
        if (grid_chebyshev(here, next) > nearest)
            continue;
        enemies[i] = enemies[count - 1];
        const TimeRange rest = times_from(next, enemies, count - 1);
        enemies[i] = next;
        range.least = min_int(range.least, nearest + rest.least);
        range.most = max_int(range.most, nearest + rest.most);
    }
    return range;
}

TimeRange nearest_first_times(const BishopBoard *board, const BishopRoute *route) {
    Square enemies[BISHOP_JUDGE_MAX_ENEMIES];
    bishop_list_captures(route, enemies);
    return times_from(board->bishop, enemies, route->capture_count);
}
