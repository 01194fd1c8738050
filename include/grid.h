/* Squares, bounds, move sets and breadth-first search on a square board. Knows neither puzzle. */
#ifndef GRID_H
#define GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base.h"

#define GRID_UNREACHED (-1)

/* Counted from 0 at the top left. */
typedef struct {
    int row, col;
} Square;

/* No board holds this square. */
#define GRID_NOWHERE ((Square){-1, -1})

/* A move by (+-a, +-b) or (+-b, +-a). */
typedef struct {
    int a, b;
} Leap;

/* The distinct offsets of a leap. With each offset it holds the opposite one. */
typedef struct {
    int count;
    Square offsets[8];
} MoveSet;

static inline bool grid_contains(int size, Square square) {
    return square.row >= 0 && square.row < size && square.col >= 0 && square.col < size;
}

static inline bool grid_same(Square x, Square y) {
    return x.row == y.row && x.col == y.col;
}

static inline Square grid_add(Square square, Square offset) {
    return (Square){square.row + offset.row, square.col + offset.col};
}

/* 0 for the colour of the top left square, 1 for the other. */
static inline int grid_colour(Square square) {
    return (square.row + square.col) % 2;
}

static inline int grid_chebyshev(Square x, Square y) {
    return max_int(abs(x.row - y.row), abs(x.col - y.col));
}

/* Requires a, b >= 0, not both 0. */
MoveSet grid_moves(Leap leap);

/* Room for one search after another, and the result of the latest. */
typedef struct {
    int max_size, size;
    int reached;          /* how many squares the latest search reached */
    int *marks;           /* per square: its distance plus 1, or 0 if not reached */
    uint16_t (*queue)[2]; /* row and column of the reached squares, nearest first */
} GridSearch;

/* Makes room for boards up to max_size <= 46340, at 8 bytes a square. False if memory ran out. */
bool grid_search_init(GridSearch *search, int max_size);
void grid_search_free(GridSearch *search);

/* The fewest moves from `from` to `to`, or GRID_UNREACHED. It stops on reaching `to`, so
 * GRID_NOWHERE maps the whole board. The cost is that of the squares reached, not of the board. */
int grid_search(GridSearch *search, int size, const MoveSet *moves, Square from, Square to);

/* The distance that the latest search found for a square; GRID_UNREACHED also off the board. */
int grid_distance(const GridSearch *search, Square square);

/* Frees the search, but for the latest distances, row by row. Those are the caller's to free. */
int *grid_search_finish(GridSearch *search);

/* Writes a shortest path to the reached square `to`: grid_distance(to) + 1 squares. */
void grid_path(const GridSearch *search, const MoveSet *moves, Square to, Square *path);

#endif
