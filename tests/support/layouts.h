/* Seeded capturable boards for the tests and the benchmark. */
#ifndef LAYOUTS_H
#define LAYOUTS_H

#include "bishop.h"

typedef enum {
    LAYOUT_UNIFORM, /* anywhere on 100x100 */
    LAYOUT_WIDE,    /* anywhere on 1000x1000 */
    LAYOUT_DENSE,   /* on about a third of the squares of one colour */
    LAYOUT_CLUSTER, /* around a few centres */
    LAYOUT_LATTICE, /* on every sixth row and column */
    LAYOUT_LINES,   /* on four rows */
    LAYOUT_COUNT
} Layout;

extern const char *const layout_names[LAYOUT_COUNT];

/* The lattice holds up to 288 enemies and the lines 199. */
void layout_board(Layout layout, int enemies, uint64_t seed, BishopBoard *board);

/* The board with its enemies in the opposite order, under one of its eight symmetries. */
void layout_turn(const BishopBoard *board, int symmetry, BishopBoard *turned);

#endif
