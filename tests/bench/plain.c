/* The baseline for the knight table: `plain N` runs one search for each pair with a <= b. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_SIZE 300

static int distance[MAX_SIZE * MAX_SIZE], queue[MAX_SIZE * MAX_SIZE][2];
static int table[MAX_SIZE][MAX_SIZE];

static int leaps(int n, int a, int b) {
    const int rows[8] = {a, a, -a, -a, b, b, -b, -b}, cols[8] = {b, -b, b, -b, a, -a, a, -a};
    memset(distance, -1, (size_t)n * (size_t)n * sizeof *distance);
    distance[0] = 0;
    for (int head = 0, tail = 1; head < tail && distance[n * n - 1] < 0; head++) {
        for (int i = 0; i < 8; i++) {
            const int row = queue[head][0] + rows[i], col = queue[head][1] + cols[i];
            if (row < 0 || row >= n || col < 0 || col >= n || distance[row * n + col] >= 0)
                continue;
            distance[row * n + col] = distance[queue[head][0] * n + queue[head][1]] + 1;
            queue[tail][0] = row;
            queue[tail++][1] = col;
        }
    }
    return distance[n * n - 1];
}

int main(int argc, char **argv) {
    const int n = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (n < 1 || n > MAX_SIZE)
        return 2;
    for (int a = 1; a < n; a++) {
        for (int b = 1; b < n; b++) {
            table[a][b] = a <= b ? leaps(n, a, b) : table[b][a];
            printf("%d%c", table[a][b], b < n - 1 ? ' ' : '\n');
        }
    }
    return 0;
}
