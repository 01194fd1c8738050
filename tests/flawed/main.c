/* The knight, and mistakes in the size of the bishop's numbers. */
#include <unistd.h>

#include "flawed.h"

const char *mistake;
int number, n, enemies, rows[MAX_PIECES], cols[MAX_PIECES], legs[MAX_PIECES][MAX_PIECES];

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

static int bishop_time(void) {
    for (int i = 0; i <= enemies; i++) {
        for (int j = 0; j <= enemies; j++)
            legs[i][j] = has("free-start") && i == 0 ? 0 : leg(i, j);
    }
    if (has("keys"))
        return keyed_time();
    const int guess = guessed_time(), time = guess >= 0 ? guess : searched_time();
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

/* A right solution that also writes each board in one line, on standard error. */
static void note_board(void) {
    fprintf(stderr, "%d", n);
    for (int i = 0; i <= enemies; i++)
        fprintf(stderr, " %d,%d", rows[i], cols[i]);
    fputc('\n', stderr);
}

/* For the scripts of the tests, which would need five programs for this. */
static void describe(void) {
    printf("%d %s\n", enemies, says_shorei() ? "Shorei" : "Undertaker");
    lseek(STDIN_FILENO, 0, SEEK_SET);
    _exit(fflush(stdout));
}

int main(int argc, char **argv) {
    mistake = argc > 1 ? argv[1] : "";
    number = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    if (has("list-keys"))
        list_keys();
    for (n = read_int(); n > 0; n = read_int()) {
        if (strncmp(mistake, "knight", strlen("knight")) == 0) {
            for (int i = 0; i < (n - 1) * (n - 1); i++)
                printf("%d%s", knight_leaps(1 + i / (n - 1), 1 + i % (n - 1)),
                       (i + 1) % (n - 1) == 0 ? " \n" : " ");
            continue;
        }
        read_board();
        if (has("noted"))
            note_board();
        if (has("describe"))
            describe();
        if (says_shorei())
            puts("Shorei");
        else
            printf("Undertaker\r\n%d\n", bishop_time()); /* a judge forgives the spacing */
        fflush(stdout);
    }
    return 0;
}
