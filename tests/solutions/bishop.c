/* A right solution with a local array of 40 MB. */
#include <stdio.h>
#include <stdlib.h>

#ifndef ONLINE_JUDGE
#define PROMPT "n? "
#else
#define PROMPT ""
#endif

static int count = 1, rows[11], cols[11], known[11][1 << 11];

static int rest(int here, int left) {
    if (left == 0 || known[here][left] != 0)
        return known[here][left];
    int best = 1000000;
    for (int next = 1; next < count; next++) {
        if ((left >> next & 1) == 0)
            continue;
        const int down = abs(rows[next] - rows[here]), across = abs(cols[next] - cols[here]);
        const int time = (down > across ? down : across) + rest(next, left ^ 1 << next);
        best = time < best ? time : best;
    }
    return known[here][left] = best;
}

static int read_int(void) {
    char word[16] = "";
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

int main(void) {
    volatile int board[100][100000];
    fputs(PROMPT, stdout);
    const int n = read_int();
    for (int i = 0; i < n * n; i++) {
        board[i / n][i % n] = read_int();
        if (board[i / n][i % n] != 0) {
            const int piece = board[i / n][i % n] == 2 ? 0 : count++;
            rows[piece] = i / n;
            cols[piece] = i % n;
        }
    }
    for (int i = 1; i < count; i++) {
        if ((rows[i] + cols[i] + rows[0] + cols[0]) % 2 != 0)
            return puts("Shorei") < 0;
    }
    printf("Undertaker\n%d\n", rest(0, (1 << count) - 2));
    return 0;
}
