/* Squares, bounds, move sets and breadth-first search on a square board. Knows neither puzzle. */
#ifndef GRID_H
#define GRID_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base.h"

#define GRID_UNREACHED (-1)
#define GRID_MAX_MOVES 8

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
    Square offsets[GRID_MAX_MOVES];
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
    int round, count; /* the distance of the squares in the queue, and their number */
    int reached;      /* how many squares it has reached in all */
    uint8_t *marks;   /* by square; 0 if it has not been reached */
    Square *queue;    /* the squares that the latest round has reached */
} GridSearch;

/* Makes room for boards up to max_size <= 46340. It asks for 9 bytes a square, but a search touches
 * little more than 1. False if memory ran out. */
bool grid_search_init(GridSearch *search, int max_size);
void grid_search_free(GridSearch *search);

/* The fewest moves from `from` to `to`, or GRID_UNREACHED. O(size^2). */
int grid_search(GridSearch *search, int size, const MoveSet *moves, Square from, Square to);

/* Writes the same for every square, row by row. */
void grid_map(GridSearch *search, int size, const MoveSet *moves, Square from, int *distances);

/* After a grid_search that has reached `to` in k moves, writes a shortest path: k + 1 squares. */
void grid_path(const GridSearch *search, const MoveSet *moves, Square to, Square *path);

#endif
