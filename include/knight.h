/* The knight problem: the fewest leaps between two squares, for one (a,b)-knight or for all. */
#ifndef KNIGHT_H
#define KNIGHT_H

#include <stdbool.h>

#include "base.h"
#include "grid.h"

#define KNIGHT_JUDGE_MIN_SIZE 5
#define KNIGHT_JUDGE_MAX_SIZE 25
#define KNIGHT_MAX_TABLE_SIZE 2000      /* the table from corner to corner */
#define KNIGHT_MAX_OTHER_TABLE_SIZE 200 /* the table between any other squares */
#define KNIGHT_MAX_PATH_SIZE 5000       /* one knight */
#define KNIGHT_MAX_LEAP 1000000000      /* a square plus a leap still fits an int */
#define KNIGHT_MAX_MAP_SIZE 25          /* a path comes with every square's distance */

/* Both squares are on the board. */
typedef struct {
    int size;
    Square from, to;
} Trip;

static inline Trip knight_corner_trip(int size) {
    return (Trip){size, {0, 0}, {size - 1, size - 1}};
}

/* Whether the trip leads from the top left corner to the bottom right one, or back. */
bool knight_is_corner_trip(Trip trip);

/* The fewest leaps of one knight on such a trip, or GRID_UNREACHED. It takes the table's way, so
 * most knights need O(size) time, and touch little of the O(size^2) memory that it asks for.
 * Requires a, b >= 0, not both 0. False if memory ran out. */
bool knight_cross(int size, Leap leap, int *moves);

/* A square of numbers of leaps, or GRID_UNREACHED, with rows and columns from `first` to size-1. */
typedef struct {
    int first, size;
    int *values; /* size x size */
} LeapCounts;

static inline int leap_count_at(const LeapCounts *counts, int row, int col) {
    return counts->values[row * counts->size + col];
}

typedef struct {
    Trip trip;
    LeapCounts counts; /* by a and b, from 1 */
} KnightTable;

/* Threads, for a caller that has them. With all zeros the caller works alone. */
typedef struct {
    int count;
    void (*run)(int count, void (*work)(void *context), void *context); /* at least once */
    void (*lock)(bool held);
} Workers;

/* Solves every pair: in O(size^4), with a tiny factor from corner to corner, and O(size^2) memory
 * for each worker. Any of them may call `observer`, but one at a time. False if it said stop or no
 * worker had memory; otherwise the table needs knight_table_free. */
bool knight_table(Trip trip, Workers workers, Observer observer, KnightTable *table);
void knight_table_free(KnightTable *table);

typedef struct {
    Square from;
    Leap leap;
    LeapCounts counts; /* by square */
} KnightMap;

/* The fewest leaps to every square, in O(size^2) time and memory. Requires a, b >= 0, not both 0.
 * False if memory ran out; otherwise the map needs knight_map_free. */
bool knight_map(int size, Square from, Leap leap, KnightMap *map);
void knight_map_free(KnightMap *map);

/* Why a knight does not arrive. */
typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_DIVISOR, /* gcd(a,b) does not divide the way to go */
    OBSTACLE_COLOUR,  /* in units of gcd(a,b), it keeps its colour and the goal has the other */
    OBSTACLE_EDGES    /* it would arrive on an endless board */
} Obstacle;

typedef struct {
    Trip trip;
    Leap leap;
    int moves;       /* the fewest leaps, or GRID_UNREACHED */
    Square *squares; /* moves + 1 of them, so none if there is no way */
    Obstacle obstacle;
    int reachable; /* for OBSTACLE_EDGES: how many squares it can reach, the start included */
    int map[KNIGHT_MAX_MAP_SIZE * KNIGHT_MAX_MAP_SIZE]; /* distances by row, if the board fits */
} KnightPath;

static inline int knight_path_distance(const KnightPath *path, int row, int col) {
    return path->map[row * path->trip.size + col];
}

/* Finds a shortest path, in O(size^2) time and memory at most. Requires a, b >= 0, not both 0.
 * False if memory ran out; otherwise the path needs knight_path_free. */
bool knight_path(Trip trip, Leap leap, KnightPath *path);
void knight_path_free(KnightPath *path);

#endif
