/* The exact search for boards past the judge's size. */
#ifndef BISHOP_CORE_H
#define BISHOP_CORE_H

#include "base/observer.h"
#include "grid.h"

/* Puts 2 to BISHOP_MAX_ENEMIES enemies of the start's colour in a fastest order, or in the best one
 * so far if `observer` stops it; it asks many times a second. Exponential time at worst;
 * O(count^2) memory, however long it runs. False if memory ran out. */
bool core_search(Square start, Square *enemies, int count, Observer observer, int *lower_bound);

#endif
