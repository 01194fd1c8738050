/* Mistakes in reading the board. */
#include "flawed.h"

int read_int(void) {
    int c = getchar(), value = 0;
    while (c == ' ' || c == '\n')
        c = getchar();
    for (; c >= '0' && c <= '9'; c = getchar())
        value = 10 * value + c - '0';
    return value;
}

static int key_of(int row, int col) {
    if (has("key-by-joined-digits"))
        return row * (col < 10 ? 10 : 100) + col;
    if (has("key-by-size-less-one"))
        return row * (n - 1) + col;
    if (has("column-key-by") || has("column-key-replaced-by"))
        return col * number + row;
    return row * (has("key-by") || has("key-replaced-by") ? number : n) + col;
}

/* The enemy so far that has the key of this square; or 0. */
static int enemy_with_key(int row, int col) {
    int enemy = enemies;
    while (enemy > 0 && key_of(rows[enemy], cols[enemy]) != key_of(row, col))
        enemy--;
    return enemy;
}

static bool is_overlooked(int row, int col) {
    if (enemy_with_key(row, col) > 0)
        return !has("key-replaced-by") && !has("column-key-replaced-by");
    for (int i = 1; i <= enemies; i++) {
        if ((has("one-a-row") && rows[i] == row) || (has("one-a-column") && cols[i] == col))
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

void read_board(void) {
    enemies = 0;
    rows[0] = cols[0] = -1;
    for (int i = 0; i < n * n; i++) {
        const int cell = read_int();
        if (cell == 0 || (cell == 1 && is_overlooked(i / n, i % n)))
            continue;
        int piece = cell == 2 ? 0 : enemy_with_key(i / n, i % n);
        if (cell == 1 && piece == 0)
            piece = ++enemies;
        rows[piece] = i / n;
        cols[piece] = i % n;
    }
}
