/* The exact search for boards past the judge's size: branch and cut. */
#ifndef BISHOP_BRANCH_H
#define BISHOP_BRANCH_H

#include "bishop.h"

/* Puts 2 to BISHOP_MAX_ENEMIES enemies of the start's colour in a fastest order, or in the best one
 * so far if `observer` stops it; it asks every few milliseconds at most. Exponential time at worst;
 * O(count^2) memory, however long it runs. False if memory ran out. */
bool branch_and_cut(Square start, Square *enemies, int count, Observer observer, int *lower_bound);

#endif
