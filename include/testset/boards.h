/* Bishop boards that are slanted toward what breaks solutions: designed, random and shrunk. */
#ifndef TESTSET_BOARDS_H
#define TESTSET_BOARDS_H

#include <stdbool.h>
#include <stdint.h>

#include "bishop.h"
#include "grid.h"

int design_board_count(void);

/* The designed board with an index, from 0 and below that count. Gives what it is for. */
const char *design_board(int index, BishopBoard *board);

/* The eight ways to rotate or mirror a board. A symmetry is a sum of these, applied in order. */
enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4 };

static inline Square symmetry_turn(Square square, int size, int symmetry) {
    const int row = symmetry & FLIP_ROWS ? size - 1 - square.row : square.row;
    const int col = symmetry & FLIP_COLUMNS ? size - 1 - square.col : square.col;
    return symmetry & TRANSPOSE ? (Square){col, row} : (Square){row, col};
}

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

#define SHRINK_MAX_ENEMIES 100

typedef enum { VARIANT_FAILS, VARIANT_PASSES, VARIANT_UNTRIED } VariantResult;

/* Has ever simpler variants of a failing board tried, each made from the latest that failed, until
 * none is left. False if one was untried, which ends it early. */
bool shrink_board(const BishopBoard *board,
                  VariantResult (*try_variant)(void *context, const BishopBoard *variant),
                  void *context);

#endif
