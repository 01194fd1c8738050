/* Searches that leave out some orders. */
#include "flawed.h"

/* Whether a piece lies strictly between two others, on the line that `number` names. */
static bool is_between(int piece, int from, int to) {
    return piece != from && piece != to && in_line(piece, from) && in_line(piece, to) &&
           legs[from][piece] + legs[piece][to] == legs[from][to];
}

static unsigned enemies_to_capture(void) {
    unsigned set = (2U << enemies) - 2;
    for (int i = 0; has("between-dropped") && i < enemies * enemies * enemies; i++) {
        const int piece = 1 + i % enemies;
        if (is_between(piece, 1 + i / enemies % enemies, 1 + i / enemies / enemies))
            set &= ~(1U << piece);
    }
    return set;
}

/* The longest or the shortest leg between two enemies. */
static int extreme_leg(int (*choose)(int, int)) {
    int extreme = legs[1][2];
    for (int i = 1; i <= enemies; i++) {
        for (int j = 1; j < i; j++)
            extreme = choose(extreme, legs[i][j]);
    }
    return extreme;
}

static bool is_outermost(int piece) {
    bool top = true, bottom = true, left = true, right = true;
    for (int i = 1; i <= enemies; i++) {
        top = top && rows[i] >= rows[piece];
        bottom = bottom && rows[i] <= rows[piece];
        left = left && cols[i] >= cols[piece];
        right = right && cols[i] <= cols[piece];
    }
    return top || bottom || left || right;
}

/* How many of those left are nearer than `next`. */
static int rank_of(int here, int next, unsigned left) {
    int nearer = 0;
    for (int i = 1; i <= enemies; i++)
        nearer += holds(left, i) && legs[here][i] < legs[here][next];
    return nearer;
}

/* Rules about the shape of a best route that sound true. */
static bool looks_sensible(int here, int next, unsigned left) {
    const bool last = count_of(left) == 1;
    if (enemies < max(number, 3))
        return true;
    if (has("farthest-pair-barred"))
        return here == 0 || legs[here][next] < extreme_leg(max);
    if (has("ends-outermost"))
        return !last || is_outermost(next);
    if (has("nearest-not-last"))
        return !last || rank_of(0, next, (2U << enemies) - 2) > 0;
    for (int i = 1; has("closest-pair-joined") && here != 0 && i <= enemies; i++) {
        if (holds(left, i) && legs[here][i] == extreme_leg(min) && legs[here][next] > legs[here][i])
            return false;
    }
    return true;
}

static bool is_tried(int here, int next, unsigned left) {
    const bool last = count_of(left) == 1;
    if (has("few-nearest") || (has("few-nearest-later") && here != 0))
        return rank_of(here, next, left) < number;
    if (has("nearest-at-start") && here == 0)
        return rank_of(here, next, left) == 0;
    if (has("never-back-up") && here != 0)
        return rows[next] >= rows[here] - number;
    if (has("nearest-or-farthest")) {
        const int rank = rank_of(here, next, left);
        return rank == 0 || rank == count_of(left) - 1;
    }
    if (has("neighbour-at-once") && legs[here][next] > 1) {
        for (int i = 1; i <= enemies; i++) {
            if (holds(left, i) && legs[here][i] == 1)
                return false;
        }
    }
    if (has("farthest-last") && !last)
        return rank_of(0, next, (2U << enemies) - 2) < enemies - 1;
    if (has("never-first") && here == 0 && !last)
        return next != number;
    return !has("never-last") || !last || here == 0 || next != number;
}

typedef struct {
    int weight, time;
} Rest;

static Rest known[MAX_PIECES][SETS];

static Rest finish(int here, unsigned left) {
    if (left == 0)
        return (Rest){has("return") || has("best-round-trip") ? legs[here][0] : 0,
                      has("return") ? legs[here][0] : 0};
    Rest *const memory = &known[has("memory-without-place") ? 0 : here][left];
    if (memory->time != 0)
        return *memory;
    Rest best = {100 * NEVER, NEVER};
    for (int next = 1; next <= enemies; next++) {
        if (!holds(left, next) || !is_tried(here, next, left) || !looks_sensible(here, next, left))
            continue;
        const Rest rest = finish(next, left ^ 1U << next);
        if (weight(here, next) + rest.weight < best.weight)
            best = (Rest){weight(here, next) + rest.weight, legs[here][next] + rest.time};
    }
    return *memory = best;
}

static bool is_skipped(const int *order) {
    bool rising = true, falling = true;
    for (int i = 1; i <= enemies; i++) {
        rising = rising && order[i] == i;
        falling = falling && order[i] == enemies + 1 - i;
    }
    return enemies >= number &&
           ((has("first-order-skipped") && rising) || (has("last-order-skipped") && falling));
}

/* Backtracking, in reading order. */
static int permute(int *order, int depth, int time, int best) {
    const int left = enemies - depth;
    if (time + left * (has("pruned-at-two-a-capture") ? 2 : 1) >= best)
        return best;
    if (left == 0)
        return is_skipped(order) ? best : time;
    if (has("pruned-by-farthest-twice") && time + 2 * legs[order[depth]][order[enemies]] >= best)
        return best;
    for (int i = depth + 1; i <= enemies; i++) {
        move(order, i, depth + 1);
        best = permute(order, depth + 1, time + legs[order[depth]][order[depth + 1]], best);
        move(order, depth + 1, i);
    }
    return best;
}

int searched_time(void) {
    int order[MAX_PIECES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    if (strstr(mistake, "pruned") != NULL || strstr(mistake, "skipped") != NULL)
        return permute(order, 0, 0, NEVER);
    for (int i = 0; i <= enemies; i++)
        memset(known[i], 0, (sizeof **known * 2) << enemies);
    return finish(0, enemies_to_capture()).time;
}
