/* Random bishop boards, slanted toward what breaks solutions. */
#ifndef TESTSET_GENERATE_H
#define TESTSET_GENERATE_H

#include <stdint.h>

#include "bishop.h"

#define RECIPE_ANY (-1)

/* What is left to RECIPE_ANY stays inside the judge's limits. */
typedef struct {
    uint64_t seed;
    int size;    /* up to BISHOP_MAX_SIZE */
    int enemies; /* up to BISHOP_MAX_ENEMIES, and below size * size */
} Recipe;

/* A recipe gives the same board on every platform and in every release. About O(enemies^2). */
void generate_board(Recipe recipe, BishopBoard *board);

#define SERIES_QUICK_CASES 220 /* up to this number, few boards are full */

/* A random judge board, mostly one on which the order matters. Gives the name of its kind. */
const char *generate_series_board(uint64_t seed, int number, BishopBoard *board);

#endif
