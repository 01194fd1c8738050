/* Rules of thumb in place of a search. */
#include "flawed.h"

int time_of(const int *order, int count) {
    int time = 0;
    for (int i = 1; i <= count; i++)
        time += legs[order[i - 1]][order[i]];
    return time;
}

void move(int *order, int from, int to) {
    const int piece = order[from], step = to > from ? 1 : -1;
    for (; from != to; from += step)
        order[from] = order[from + step];
    order[to] = piece;
}

static void reverse(int *order, int first, int last) {
    for (; first < last; first++)
        move(order, last, first);
}

/* The least time for so many more captures. */
static int look_ahead(int here, unsigned left, int captures) {
    int best = left == 0 || captures == 0 ? 0 : NEVER;
    for (int i = 1; best > 0 && i <= enemies; i++) {
        if (holds(left, i))
            best = min(best, legs[here][i] + look_ahead(i, left ^ 1U << i, captures - 1));
    }
    return best;
}

static void order_greedily(int *order, int foresight) {
    unsigned left = (2U << enemies) - 2;
    for (int place = 1; place <= enemies; place++) {
        int least = NEVER;
        for (int i = 1; i <= enemies; i++) {
            if (!holds(left, i))
                continue;
            const int time = legs[order[place - 1]][i] + look_ahead(i, left ^ 1U << i, foresight);
            order[place] = time < least ? i : order[place];
            least = min(least, time);
        }
        left ^= 1U << order[place];
    }
}

/* Reverses stretches (kinds & 1) and moves single enemies (kinds & 2) while that helps. */
static int improve(int *order, int kinds) {
    for (int i = 0; i < 2 * enemies * enemies; i++) {
        const int from = 1 + i / 2 / enemies, to = 1 + i / 2 % enemies;
        int other[MAX_PIECES];
        memcpy(other, order, sizeof other);
        if (i % 2 == 0 && kinds & 1)
            reverse(other, from, to);
        if (i % 2 == 1 && kinds & 2)
            move(other, from, to);
        if (time_of(other, enemies) < time_of(order, enemies))
            return improve(other, kinds);
    }
    return time_of(order, enemies);
}

static int insert_each(int *order) {
    for (int count = 1; count <= enemies; count++) {
        int best = count, least = NEVER;
        for (int place = 1; place <= count; place++) {
            move(order, count, place);
            best = time_of(order, count) < least ? place : best;
            least = min(least, time_of(order, count));
            move(order, place, count);
        }
        move(order, count, best);
    }
    return time_of(order, enemies);
}

static int shuffle_often(int *order) {
    unsigned state = 1;
    int best = time_of(order, enemies);
    for (int i = 0; enemies > 0 && i < number; i++) {
        state = state * 1664525U + 1013904223U;
        move(order, 1 + (int)(state >> 16) % enemies, enemies);
        best = min(best, time_of(order, enemies));
    }
    return best;
}

typedef struct {
    int here, time;
    unsigned left;
} State;

static int earlier_first(const void *left, const void *right) {
    const State *const x = left, *const y = right;
    if (x->time != y->time)
        return x->time - y->time;
    return x->left != y->left ? (int)x->left - (int)y->left : x->here - y->here;
}

/* Keeps only the best few routes at each depth; if it `merges`, one for each set and last enemy. */
static int beam(bool merges) {
    enum { MAX_WIDTH = 5000 };
    static State kept[MAX_WIDTH], longer[MAX_WIDTH * MAX_PIECES];
    kept[0] = (State){0, 0, (2U << enemies) - 2};
    for (int depth = 0, count = 1; depth < enemies; depth++) {
        size_t made = 0;
        for (int i = 0; i < count * enemies; i++) {
            const State from = kept[i / enemies];
            const int next = 1 + i % enemies;
            if (holds(from.left, next))
                longer[made++] =
                    (State){next, from.time + legs[from.here][next], from.left ^ 1U << next};
        }
        qsort(longer, made, sizeof *longer, earlier_first);
        bool seen[MAX_PIECES][SETS] = {{false}};
        count = 0;
        for (const State *state = longer; state < longer + made && count < number; state++) {
            if (!seen[state->here][state->left])
                kept[count++] = *state;
            seen[state->here][state->left] = merges;
        }
    }
    return kept[0].time;
}

/* Local search from each first enemy. */
static int improve_each_start(int *order) {
    int best = enemies == 0 ? 0 : NEVER;
    for (int first = 1; first <= enemies; first++) {
        order_greedily(order, 0);
        move(order, first, 1);
        best = min(best, improve(order, number));
    }
    return best;
}

static int shortest_tree(void) {
    int length = 0;
    for (unsigned inside = 1; count_of(inside) <= enemies;) {
        int least = NEVER, next = 0;
        for (int i = 0; i < MAX_PIECES * (enemies + 1); i++) {
            const int from = i % MAX_PIECES, to = i / MAX_PIECES;
            if (holds(inside, from) && !holds(inside, to) && legs[from][to] < least) {
                least = legs[from][to];
                next = to;
            }
        }
        inside |= 1U << next;
        length += least;
    }
    return length;
}

static bool all_in_line(void) {
    for (int i = 1; i <= enemies; i++) {
        if (!in_line(0, i))
            return false;
    }
    return enemies > 1;
}

int guessed_time(void) {
    int order[MAX_PIECES];
    for (int i = 0; i < MAX_PIECES; i++)
        order[i] = i;
    if (has("line-span") && all_in_line())
        return max(legs[1][enemies], max(legs[0][1], legs[0][enemies]));
    if (has("line-from-one-end") && all_in_line())
        return legs[0][number < 4 ? 1 : enemies] + legs[1][enemies];
    if (has("nearest") || has("local-search") || (has("nearest-from") && enemies >= number) ||
        (has("line-nearest") && all_in_line())) {
        order_greedily(order, has("nearest") ? number : 0);
        return improve(order, has("local-search") ? number : 0);
    }
    if (has("reading-order"))
        return time_of(order, enemies);
    if (has("insertion"))
        return insert_each(order);
    if (has("shuffles"))
        return shuffle_often(order);
    if (has("beam") || has("merging-beam"))
        return beam(has("merging-beam"));
    if (has("local-search-from-each"))
        return improve_each_start(order);
    if (has("tree"))
        return shortest_tree();
    return -1;
}
