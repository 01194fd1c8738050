/* The bishop problem: the least time to capture every enemy, one diagonal step a second. */
#ifndef BISHOP_H
#define BISHOP_H

#include <stdbool.h>

#include "base.h"
#include "grid.h"

#define BISHOP_JUDGE_MAX_SIZE 100
#define BISHOP_JUDGE_MAX_ENEMIES 10
#define BISHOP_MAX_SIZE 10000
#define BISHOP_MAX_ENEMIES 1000 /* that can be captured, or listed as out of reach */

/* The enemies on one colour. All are counted; the first BISHOP_MAX_ENEMIES are listed. */
typedef struct {
    int count;
    Square squares[BISHOP_MAX_ENEMIES];
} Enemies;

static inline int bishop_listed(const Enemies *enemies) {
    return min_int(enemies->count, BISHOP_MAX_ENEMIES);
}

/* No two pieces share a square. */
typedef struct {
    int size;
    Square bishop;
    Enemies on_colour[2];
} BishopBoard;

void bishop_add_enemy(BishopBoard *board, Square square);

static inline int bishop_enemy_count(const BishopBoard *board) {
    return board->on_colour[0].count + board->on_colour[1].count;
}

/* One of the enemies, if all are listed. */
static inline Square bishop_enemy(const BishopBoard *board, int index) {
    const Enemies *const first = &board->on_colour[0], *const second = &board->on_colour[1];
    return index < first->count ? first->squares[index] : second->squares[index - first->count];
}

/* The enemies on the bishop's colour, and those on the other. */
const Enemies *bishop_reachable(const BishopBoard *board);
const Enemies *bishop_unreachable(const BishopBoard *board);

/* If `capturable` is false the other fields are 0. */
typedef struct {
    bool capturable;
    int time;        /* of this route */
    int lower_bound; /* no route is faster; equal to `time` once that is proved least */
    Square *path;    /* where the bishop is at each second: time + 1 squares */
    int capture_count;
    int capture_times[BISHOP_MAX_ENEMIES]; /* rising; the enemy stands on path[that second] */
} BishopRoute;

static inline bool bishop_is_proved(const BishopRoute *route) {
    return route->lower_bound == route->time;
}

/* The square of a capture, counted from 0. */
static inline Square bishop_capture(const BishopRoute *route, int index) {
    return route->path[route->capture_times[index]];
}

/* Writes the squares of all the captures, in their order. */
static inline void bishop_list_captures(const BishopRoute *route, Square *squares) {
    for (int i = 0; i < route->capture_count; i++)
        squares[i] = bishop_capture(route, i);
}

typedef enum { BISHOP_ANSWERED, BISHOP_TOO_MANY_ENEMIES, BISHOP_NO_MEMORY } BishopStatus;

/* Finds a fastest route; the time is exponential in the number of enemies at worst. If `observer`
 * stops the search, the route is the best so far. An answer needs bishop_route_free. */
BishopStatus bishop_solve(const BishopBoard *board, Observer observer, BishopRoute *route);
void bishop_route_free(BishopRoute *route);

#endif
