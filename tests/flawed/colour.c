/* Mistakes in the colour check. */
#include "flawed.h"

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

bool says_shorei(void) {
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
