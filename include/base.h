/* Small things that ISO C lacks, and that every module may use. */
#ifndef BASE_H
#define BASE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* The value of a macro, as a string. */
#define QUOTED(macro) QUOTED_AS_IT_IS(macro)
#define QUOTED_AS_IT_IS(text) #text

/* Lets compilers that can do so check the arguments of a function like printf. */
#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

_Static_assert(INT_MAX >= 2147483647, "squares are counted in an int");

static inline int min_int(int x, int y) {
    return x < y ? x : y;
}

static inline int max_int(int x, int y) {
    return x > y ? x : y;
}

/* x / y, rounded up. Requires x > -y and y > 0. */
static inline int divide_up(int x, int y) {
    return (x + y - 1) / y;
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

static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}

/* The one callback through which a caller follows a long computation, and stops it.
 * Work is over when `low` has risen to `high`. For a knight table they are the pairs done and all
 * pairs; for a bishop they are the proved lower bound and the best route's time.
 * An Observer of all zeros never stops anything. */
typedef struct {
    bool (*should_stop)(void *context, int low, int high);
    void *context;
} Observer;

static inline bool observer_says_stop(Observer observer, int low, int high) {
    return observer.should_stop != NULL && observer.should_stop(observer.context, low, high);
}

/* A random sequence that is the same on every platform. Any state is a good seed. */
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
