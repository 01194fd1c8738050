/* A random sequence that is the same on every platform. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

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
