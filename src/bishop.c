/* A diagonal step keeps the colour, so an enemy on the other colour is out of reach.
 *
 * Between squares of one colour the time is the Chebyshev distance. No walk is faster, since a step
 * changes the row and the column by one each. And the two gaps have the same parity, so the bishop
 * can close the longer one at full speed while it zigzags away its spare steps in the other. The
 * zigzag needs only one row or column beside the goal's, which any board with an enemy has.
 *
 * What remains is to choose the order of the captures. If a walk passes over an enemy before its
 * turn, that does no harm: it is captured early, and leaving out a later stop never takes longer.
 * Backtracking finds the best order for the judge's sizes; larger boards go to bishop/. */
#include "bishop.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "bishop/search.h"

void bishop_add_enemy(BishopBoard *board, Square square) {
    Enemies *const enemies = &board->on_colour[grid_colour(square)];
    if (enemies->count < BISHOP_MAX_ENEMIES)
        enemies->squares[enemies->count] = square;
    enemies->count++;
}

const Enemies *bishop_reachable(const BishopBoard *board) {
    return &board->on_colour[grid_colour(board->bishop)];
}

const Enemies *bishop_unreachable(const BishopBoard *board) {
    return &board->on_colour[1 - grid_colour(board->bishop)];
}

typedef unsigned EnemySet; /* bit i for enemy i */

typedef struct {
    int count;
    const Square *enemies;
    Square order[BISHOP_JUDGE_MAX_ENEMIES]; /* the captures being tried */
    Square *best_order;
    int best_time;
    int tree_length[1U << BISHOP_JUDGE_MAX_ENEMIES]; /* by set; 0 until it is needed */
} Backtracking;

static bool holds(EnemySet set, int enemy) {
    return (set >> enemy & 1) != 0;
}

/* The enemy in `set`, which is not empty, with the least `distance`. */
static int closest(EnemySet set, const int *distance) {
    int best = 0;
    for (int i = 1; set >> i != 0; i++) {
        if (holds(set, i) && (!holds(set, best) || distance[i] < distance[best]))
            best = i;
    }
    return best;
}

/* The length of a shortest tree that links a set of enemies, by Prim's method. */
static int tree_length(Backtracking *state, EnemySet set) {
    int *const length = &state->tree_length[set];
    if (*length != 0)
        return *length;
    int to_tree[BISHOP_JUDGE_MAX_ENEMIES] = {0};
    for (EnemySet outside = set; outside != 0;) {
        const int next = closest(outside, to_tree);
        *length += to_tree[next];
        for (int i = 0; i < state->count; i++) {
            const int leg = grid_chebyshev(state->enemies[next], state->enemies[i]);
            to_tree[i] = outside == set ? leg : min_int(to_tree[i], leg);
        }
        outside ^= 1U << next;
    }
    return *length;
}

/* Tries the orders of the enemies `left`, after `depth` captures that took `time` and ended `here`.
 */
static void backtrack(Backtracking *state, Square here, EnemySet left, int depth, int time) {
    if (left == 0) {
        /* The test below has let this last capture through, so its time beats the best. */
        state->best_time = time;
        memcpy(state->best_order, state->order, (size_t)depth * sizeof *state->order);
        return;
    }
    int arrival[BISHOP_JUDGE_MAX_ENEMIES] = {0};
    for (int i = 0; i < state->count; i++)
        arrival[i] = time + grid_chebyshev(here, state->enemies[i]);

    for (EnemySet untried = left; untried != 0;) {
        const int next = closest(untried, arrival);
        /* From the next capture on, the route links all that are left, so it is no shorter than
         * their shortest tree. If that cannot beat the best, nor can a farther enemy. */
        if (arrival[next] + tree_length(state, left) >= state->best_time)
            return;
        state->order[depth] = state->enemies[next];
        backtrack(state, state->enemies[next], left ^ 1U << next, depth + 1, arrival[next]);
        untried ^= 1U << next;
    }
}

/* Puts up to BISHOP_JUDGE_MAX_ENEMIES enemies in a fastest order, and gives its time. */
static int best_order(Square start, const Enemies *enemies, Square *order) {
    Backtracking state = {.count = enemies->count,
                          .enemies = enemies->squares,
                          .best_order = order,
                          .best_time = INT_MAX};
    const EnemySet all = (1U << enemies->count) - 1;
    backtrack(&state, start, all, 0, 0);
    return state.best_time;
}

BishopStatus bishop_solve(const BishopBoard *board, Observer observer, BishopRoute *route) {
    /* The parity check: a single enemy on the other colour decides. */
    *route = (BishopRoute){.capturable = bishop_unreachable(board)->count == 0};
    if (!route->capturable)
        return BISHOP_ANSWERED;

    const Enemies *const enemies = bishop_reachable(board);
    const int count = enemies->count;
    if (count > BISHOP_MAX_ENEMIES)
        return BISHOP_TOO_MANY_ENEMIES;
    Square order[BISHOP_MAX_ENEMIES];
    memcpy(order, enemies->squares, (size_t)count * sizeof *order);
    if (count <= BISHOP_JUDGE_MAX_ENEMIES)
        route->lower_bound = best_order(board->bishop, enemies, order);
    else if (!search_order(board->bishop, order, count, observer, &route->lower_bound))
        return BISHOP_NO_MEMORY;

    if (!route_trace(board->size, board->bishop, order, count, route))
        return BISHOP_NO_MEMORY;
    assert(route->lower_bound <= route->time);
    return BISHOP_ANSWERED;
}

void bishop_route_free(BishopRoute *route) {
    free(route->path);
    route->path = NULL;
}
