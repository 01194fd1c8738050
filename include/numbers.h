/* Small integer helpers, and a random sequence that is the same on every platform. */
#ifndef NUMBERS_H
#define NUMBERS_H

#include <limits.h>
#include <stdint.h>

_Static_assert(INT_MAX >= 2147483647, "squares are counted in an int");

#define LENGTH(array) (sizeof(array) / sizeof *(array))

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

/* Any state is a good seed. */
typedef struct {
    uint64_t state;
} Random;

/* A number in 0..bound-1, for bound >= 1, from the SplitMix64 sequence. */
static inline int random_below(Random *random, int bound) {
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    bits ^= bits >> 31;
    return (int)(((bits >> 32) * (uint64_t)bound) >> 32);
}

#endif
