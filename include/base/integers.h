/* The integer functions that ISO C lacks. */
#ifndef BASE_INTEGERS_H
#define BASE_INTEGERS_H

#include <limits.h>

_Static_assert(INT_MAX >= 2147483647, "squares are counted in an int");

static inline int min_int(int x, int y) {
    return x < y ? x : y;
}

static inline int max_int(int x, int y) {
    return x > y ? x : y;
}

/* The greatest common divisor of x, y >= 0. gcd(x, 0) is x. */
static inline int gcd(int x, int y) {
    while (y != 0) {
        const int rest = x % y;
        x = y;
        y = rest;
    }
    return x;
}

#endif
