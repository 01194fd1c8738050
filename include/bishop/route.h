/* A route, and how an order of captures becomes a path of squares. */
#ifndef BISHOP_ROUTE_H
#define BISHOP_ROUTE_H

#include "grid.h"

#define BISHOP_MAX_ENEMIES 1000 /* that can be captured, or listed as out of reach */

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

/* Sets the route's time, path and captures by stepping from `start` through the enemies in `order`,
 * which it uses up. It may take less time than that order, never more. O(count^2 + time) on most
 * boards. False if memory ran out. */
bool route_trace(int size, Square start, Square *order, int count, BishopRoute *route);

#endif
