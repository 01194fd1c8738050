/* The exact search for boards past the judge's size, and the path of any order of captures. */
#ifndef BISHOP_SEARCH_H
#define BISHOP_SEARCH_H

#include <stdbool.h>

#include "base.h"
#include "bishop.h"
#include "bishop/graph.h"
#include "bishop/tour.h"
#include "grid.h"

/* Sets the route's time, path and captures by stepping from `start` through the enemies in `order`,
 * which it uses up. It may take less time than that order, never more. O(count^2 + time) on most
 * boards. False if memory ran out. */
bool route_trace(int size, Square start, Square *order, int count, BishopRoute *route);

/* Puts 2 to BISHOP_MAX_ENEMIES enemies of the start's colour in a fastest order, or in the best one
 * so far if `observer` stops it; it asks many times a second. Exponential time at worst;
 * O(count^2) memory, however long it runs. False if memory ran out, as for the two below. */
bool search_order(Square start, Square *enemies, int count, Observer observer, int *lower_bound);

/* Gives the whole board a first tour, and has samples of it bounded where that looks worthwhile. */
bool sample_search(Status *status, Tour *tour);

typedef enum { AIM_BOUND, AIM_PROVE } Aim;

/* Raises status->low by a search of the sample, or for NULL of the whole board. A proof goes on
 * until it knows the shortest tour, unless it is stopped. `tour` proposes tours of the same nodes.
 */
bool branch_and_cut(Status *status, const Sample *sample, Tour *tour, Aim aim);

#endif
