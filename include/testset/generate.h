/* Random bishop boards, slanted toward what breaks solutions. */
#ifndef TESTSET_GENERATE_H
#define TESTSET_GENERATE_H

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

/* One of `count` random judge boards that rise in size, with enough enemies for the order to
 * matter. Another seed gives another series. */
void generate_series_board(uint64_t seed, int index, int count, BishopBoard *board);

#endif
