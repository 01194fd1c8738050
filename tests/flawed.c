/* `flawed MISTAKE [NUMBER]` is a contestant's solution with one mistake, for the designed set and
 * the stress script to find. It answers every case on standard input. test_suite.c lists the
 * mistakes; "knight" and "bishop" are right. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PIECES = 11, SETS = 1 << MAX_PIECES, NEVER = 1000000 };

static const char *mistake;
static int number;                                         /* the mistake's limit, place or size */
static int n, enemies, rows[MAX_PIECES], cols[MAX_PIECES]; /* the bishop is piece 0 */
static int legs[MAX_PIECES][MAX_PIECES];

static bool has(const char *name) {
    return strcmp(mistake, name) == 0;
}

static int min(int x, int y) {
    return x < y ? x : y;
}

static int max(int x, int y) {
    return x > y ? x : y;
}

static int read_int(void) {
    int c = getchar(), value = 0;
    while (c == ' ' || c == '\n')
        c = getchar();
    for (; c >= '0' && c <= '9'; c = getchar())
        value = 10 * value + c - '0';
    return value;
}

static int knight_leaps(int a, int b) {
    int seen[25 * 25] = {1}, queue[25 * 25] = {0};
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int move = 0; move < (has("knight-forward") ? 2 : 8); move++) {
            const int row = queue[head] / n + (move & 1 ? a : b) * (move & 2 ? -1 : 1);
            const int col = queue[head] % n + (move & 1 ? b : a) * (move & 4 ? -1 : 1);
            if (row >= 0 && row < n && col >= 0 && col < n && seen[row * n + col] == 0) {
                seen[row * n + col] = seen[queue[head]] + 1;
                queue[tail++] = row * n + col;
            }
        }
    }
    return seen[n * n - 1] - 1;
}

/* Reading. */

static int key_of(int row, int col) {
    if (has("key-by-joined-digits"))
        return row * (col < 10 ? 10 : 100) + col;
    if (has("key-by-size-less-one"))
        return row * (n - 1) + col;
    return row * (has("key-by") ? number : n) + col;
}

static bool is_overlooked(int row, int col) {
    for (int i = 1; i <= enemies; i++) {
        if (key_of(rows[i], cols[i]) == key_of(row, col) || (has("one-a-row") && rows[i] == row) ||
            (has("one-a-column") && cols[i] == col))
            return true;
    }
    const int corner_row = number / 2 * (n - 1), corner_col = number % 2 * (n - 1);
    const bool corner = row == corner_row && col == corner_col;
    return (has("corner-unread") && corner) || (has("far-corner-unread") && corner && n == 100) ||
           (has("rows-read") && row >= number) || (has("columns-read") && col >= number) ||
           (has("enemies-read") && enemies == number) ||
           (has("line-buffer") && 2 * col >= number) ||
           (has("one-a-diagonal") && enemies > 0 && rows[enemies] - cols[enemies] == row - col) ||
           (has("row-ends-at-bishop") && row == rows[0]);
}

static void read_board(void) {
    enemies = 0;
    rows[0] = cols[0] = -1;
    for (int i = 0; i < n * n; i++) {
        const int cell = read_int();
        if (cell == 0 || (cell == 1 && is_overlooked(i / n, i % n)))
            continue;
        const int piece = cell == 2 ? 0 : ++enemies;
        rows[piece] = i / n;
        cols[piece] = i % n;
    }
}

/* The colour check. */

static bool looks_stray(int i) {
    const int down = rows[i] - rows[0], across = cols[i] - cols[0];
    const int bishop_colour = (rows[0] + cols[0]) % 2, colour = (rows[i] + cols[i]) % 2;
    if (has("negative-remainder"))
        return (down + across) % 2 == 1;
    if (has("negative-colour"))
        return (rows[i] - cols[i]) % 2 != (rows[0] - cols[0]) % 2;
    if (has("colour-by-index"))
        return (down * n + across) % 2 != 0;
    if (has("colour-assumed"))
        return colour != number;
    if (has("both-gaps-even"))
        return down % 2 != 0 || across % 2 != 0;
    if (has("enemies-compared"))
        return colour != (rows[1] + cols[1]) % 2;
    if (has("diagonals-only"))
        return abs(down) != abs(across);
    if (has("colour-by-product"))
        return down * across % 2 == 0 && down % 2 != 0;
    if (has("checked-in-pairs"))
        return i % 2 == 0 && colour != (rows[i - 1] + cols[i - 1]) % 2;
    const bool unchecked = has("parity") || (has("unchecked") && i == number) ||
                           (has("last-unchecked") && i == enemies && enemies >= number) ||
                           (has("unchecked-before-bishop") && down * n + across < 0) ||
                           (has("unchecked-in-line") && (number == 0 ? down : across) == 0) ||
                           (has("unchecked-beyond") && max(abs(down), abs(across)) > number);
    return !unchecked && colour != bishop_colour;
}

static bool says_shorei(void) {
    int strays = 0;
    for (int i = 1; i <= enemies; i++)
        strays += looks_stray(i);
    if (has("strays-cancel"))
        return strays % 2 == 1;
    if (has("all-must-stray"))
        return strays > 0 && strays == enemies;
    return strays > 0 || (has("empty-is-shorei") && enemies == 0 && n >= number) ||
           (has("origin-means-missing") && rows[0] + cols[0] == 0 && n > 1);
}

/* The distance. */

static int leg(int i, int j) {
    const int down = abs(rows[j] - rows[i]), across = abs(cols[j] - cols[i]);
    if (has("manhattan"))
        return down + across;
    if (has("half-manhattan"))
        return (down + across) / 2;
    if (has("row-sign-lost"))
        return max(rows[j] - rows[i], across);
    if (has("column-sign-lost"))
        return max(down, cols[j] - cols[i]);
    if (has("straight-leg-costs-more") && (down == 0) != (across == 0) && down + across > number)
        return down + across + 1;
    if (has("rounded-euclid")) {
        int length = 0;
        while ((length + 1) * (length + 1) <= down * down + across * across)
            length++;
        return min(length, max(down, across) + 1);
    }
    if (has("sliding"))
        return down == across ? 1 : 2;
    if (has("longest-leg") && max(down, across) > number)
        return NEVER;
    const int edge = number % 2 * (n - 1), *const line = number < 2 ? rows : cols;
    if (has("edge-detour") && line[i] == edge && line[j] == edge)
        return max(down, across) + 2;
    return max(down, across);
}

/* What an order is chosen by. */
static int weight(int i, int j) {
    const int down = abs(rows[j] - rows[i]), across = abs(cols[j] - cols[i]);
    if (has("order-by-manhattan"))
        return down + across;
    return has("order-by-squares") ? down * down + across * across : legs[i][j];
}

/* The order. */

static bool holds(unsigned set, int piece) {
    return (set >> piece & 1) != 0;
}

static int count_of(unsigned set) {
    return set == 0 ? 0 : (int)(set & 1) + count_of(set >> 1);
}

/* How many of those left are nearer than `next`. */
static int rank_of(int here, int next, unsigned left) {
    int nearer = 0;
    for (int i = 1; i <= enemies; i++)
        nearer += holds(left, i) && legs[here][i] < legs[here][next];
    return nearer;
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
        if (!holds(left, next) || !is_tried(here, next, left))
            continue;
        const Rest rest = finish(next, left ^ 1U << next);
        if (weight(here, next) + rest.weight < best.weight)
            best = (Rest){weight(here, next) + rest.weight, legs[here][next] + rest.time};
    }
    return *memory = best;
}

static int time_of(const int *order, int count) {
    int time = 0;
    for (int i = 1; i <= count; i++)
        time += legs[order[i - 1]][order[i]];
    return time;
}

static void move(int *order, int from, int to) {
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

/* Keeps only the best few routes at each depth. */
static int beam(void) {
    struct {
        int here, time;
        unsigned left;
    } kept[2][100] = {{{0, 0, (2U << enemies) - 2}}};
    int count = 1;
    for (int depth = 0; depth < enemies; depth++) {
        const int old = depth % 2, new = 1 - old, old_count = count;
        count = 0;
        for (int i = 0; i < old_count * enemies; i++) {
            const int from = i / enemies, next = 1 + i % enemies;
            const int time = kept[old][from].time + legs[kept[old][from].here][next];
            if (!holds(kept[old][from].left, next) ||
                (count == number && time >= kept[new][count - 1].time))
                continue;
            count = min(count + 1, number);
            int place = count - 1;
            for (; place > 0 && kept[new][place - 1].time > time; place--)
                kept[new][place] = kept[new][place - 1];
            kept[new][place].here = next;
            kept[new][place].time = time;
            kept[new][place].left = kept[old][from].left ^ 1U << next;
        }
    }
    return kept[enemies % 2][0].time;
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

/* Whether all pieces share a row, a column, a falling or a rising diagonal, as `number` says. */
static bool all_in_line(void) {
    for (int i = 1; i <= enemies; i++) {
        const int down = rows[i] - rows[0], across = cols[i] - cols[0];
        if ((const int[]){down, across, down - across, down + across}[number % 4] != 0)
            return false;
    }
    return enemies > 1;
}

static int least_time(void) {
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
    if (has("beam"))
        return beam();
    if (has("tree"))
        return shortest_tree();
    if (strstr(mistake, "pruned") != NULL || strstr(mistake, "skipped") != NULL)
        return permute(order, 0, 0, NEVER);
    for (int i = 0; i <= enemies; i++)
        memset(known[i], 0, (sizeof **known * 2) << enemies);
    return finish(0, (2U << enemies) - 2).time;
}

/* The size of the numbers. */

static int bishop_time(void) {
    for (int i = 0; i <= enemies; i++) {
        for (int j = 0; j <= enemies; j++)
            legs[i][j] = has("free-start") && i == 0 ? 0 : leg(i, j);
    }
    const int time = least_time();
    if (has("empty") && enemies == 0)
        return NEVER;
    if (has("infinity"))
        return min(time, number);
    if (has("infinity-in-sizes"))
        return min(time, number * n);
    if (has("infinity-by-enemies"))
        return min(time, enemies * n / 2);
    if (has("infinity-is-area"))
        return min(time, n * n / 2);
    return has("wraps-at") ? time % number : time;
}

int main(int argc, char **argv) {
    mistake = argc > 1 ? argv[1] : "";
    number = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    for (n = read_int(); n > 0; n = read_int()) {
        if (strncmp(mistake, "knight", strlen("knight")) == 0) {
            for (int i = 0; i < (n - 1) * (n - 1); i++)
                printf("%d ", knight_leaps(1 + i / (n - 1), 1 + i % (n - 1)));
            continue;
        }
        read_board();
        if (says_shorei())
            puts("Shorei");
        else
            printf("Undertaker\r\n%d\n", bishop_time()); /* a judge forgives the spacing */
        fflush(stdout);
    }
    return 0;
}
