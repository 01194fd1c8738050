/* A contestant's solution with the flaw that its argument names, for the stress script to find.
 * "knight" and "bishop" have none. */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *flaw;
static int rows[11], cols[11], enemies; /* the bishop first */

static bool has(const char *name) {
    return strcmp(flaw, name) == 0;
}

static int read_int(void) {
    char token[16];
    return scanf("%15s", token) == 1 ? (int)strtol(token, NULL, 10) : 0;
}

static int leaps(int n, int a, int b) {
    int seen[25 * 25] = {1}, queue[25 * 25] = {0};
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int move = 0; move < (has("forward") ? 2 : 8); move++) {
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

static int leg(int i, int j) {
    const int down = abs(rows[i] - rows[j]), across = abs(cols[i] - cols[j]);
    if (has("manhattan"))
        return down + across;
    return down > across ? down : across;
}

static int finish(int here, unsigned left) {
    static int known[11][1 << 11];
    if (left == 0)
        return has("return") ? leg(here, 0) : 0;
    if (known[here][left] != 0)
        return known[here][left];
    int best = INT_MAX, best_measure = INT_MAX;
    for (int next = 1; next <= enemies; next++) {
        if ((left & 1U << next) == 0)
            continue;
        const int time = leg(here, next) + finish(next, left ^ 1U << next);
        const int measure = has("nearest") ? leg(here, next) : time;
        if (measure < best_measure) {
            best_measure = measure;
            best = time;
        }
    }
    return known[here][left] = best;
}

static void bishop(int n) {
    for (int i = 0; i < n * n; i++) {
        const int cell = read_int();
        if (cell != 0) {
            const int piece = cell == 2 ? 0 : ++enemies;
            rows[piece] = i / n;
            cols[piece] = i % n;
        }
    }
    for (int i = 1; i <= enemies && !has("parity"); i++) {
        if ((rows[i] + cols[i] + rows[0] + cols[0]) % 2 != 0) {
            puts("Shorei");
            return;
        }
    }
    const int time = enemies == 0 && has("empty") ? INT_MAX : finish(0, (2U << enemies) - 2);
    printf("Undertaker\r\n%d", time); /* a judge forgives the spacing */
}

int main(int argc, char **argv) {
    flaw = argc > 1 ? argv[1] : "";
    const int n = read_int();
    if (n < 1)
        return 1;
    if (n > 1 && (has("knight") || has("forward"))) {
        for (int i = 0; i < (n - 1) * (n - 1); i++)
            printf("%d ", leaps(n, 1 + i / (n - 1), 1 + i % (n - 1)));
    } else {
        bishop(n);
    }
    return 0;
}
