#include "support/oracle.h"

static int *new_ints(size_t count) {
    int *const ints = calloc(count + 1, sizeof *ints);
    if (ints == NULL)
        abort();
    return ints;
}

int oracle_knight(Trip trip, Leap leap) {
    const int n = trip.size, a = leap.a, b = leap.b;
    const int rows[8] = {a, a, -a, -a, b, b, -b, -b};
    const int cols[8] = {b, -b, b, -b, a, -a, a, -a};
    const int goal = trip.to.row * n + trip.to.col;
    int *const visited_at = new_ints((size_t)n * (size_t)n); /* the start at 1 */
    int *const queue = new_ints((size_t)n * (size_t)n);
    queue[0] = trip.from.row * n + trip.from.col;
    visited_at[queue[0]] = 1;
    for (int head = 0, tail = 1; head < tail && visited_at[goal] == 0; head++) {
        for (int i = 0; i < 8; i++) {
            const int row = queue[head] / n + rows[i], col = queue[head] % n + cols[i];
            if (row < 0 || row >= n || col < 0 || col >= n || visited_at[row * n + col] != 0)
                continue;
            visited_at[row * n + col] = visited_at[queue[head]] + 1;
            queue[tail++] = row * n + col;
        }
    }
    const int moves = visited_at[goal] - 1;
    free(visited_at);
    free(queue);
    return moves;
}

static int leg(Square x, Square y) {
    const int rows = abs(x.row - y.row), cols = abs(x.col - y.col);
    return rows > cols ? rows : cols;
}

static int best_order(const Enemies *enemies, Square here, unsigned left) {
    int best = left == 0 ? 0 : INT_MAX;
    for (int i = 0; i < enemies->count; i++) {
        const Square next = enemies->squares[i];
        if (left & 1U << i)
            best = min_int(best, leg(here, next) + best_order(enemies, next, left ^ 1U << i));
    }
    return best;
}

int oracle_permutations(const BishopBoard *board) {
    const Enemies *const enemies = bishop_reachable(board);
    return best_order(enemies, board->bishop, (1U << enemies->count) - 1);
}

int oracle_subsets(const BishopBoard *board) {
    const Enemies *const enemies = bishop_reachable(board);
    const int k = enemies->count, all = (1 << k) - 1;
    /* rest[set * (k + 1) + i]: the time to capture the set from enemy i, or for i = k the start. */
    int *const rest = new_ints((size_t)(all + 1) * (size_t)(k + 1));
    for (int set = 1; set <= all; set++) {
        for (int i = 0; i <= k; i++) {
            const Square here = i == k ? board->bishop : enemies->squares[i];
            int best = INT_MAX;
            for (int j = 0; j < k; j++) {
                if (set & 1 << j)
                    best = min_int(best, leg(here, enemies->squares[j]) +
                                             rest[(set ^ 1 << j) * (k + 1) + j]);
            }
            rest[set * (k + 1) + i] = best;
        }
    }
    const int time = rest[all * (k + 1) + k];
    free(rest);
    return time;
}
