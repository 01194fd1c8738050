/* The eight ways to rotate or mirror a board. */
#ifndef TESTSET_SYMMETRY_H
#define TESTSET_SYMMETRY_H

#include "grid.h"

/* A symmetry is a sum of these, applied in order. */
enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4 };

static inline Square symmetry_turn(Square square, int size, int symmetry) {
    const int row = symmetry & FLIP_ROWS ? size - 1 - square.row : square.row;
    const int col = symmetry & FLIP_COLUMNS ? size - 1 - square.col : square.col;
    return symmetry & TRANSPOSE ? (Square){col, row} : (Square){row, col};
}

#endif
