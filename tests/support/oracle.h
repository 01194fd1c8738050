/* The plain algorithms, which share no logic with the product. They abort if memory runs out. */
#ifndef ORACLE_H
#define ORACLE_H

#include "bishop.h"
#include "knight.h"

/* One breadth-first search; -1 if there is no way. */
int oracle_knight(Trip trip, Leap leap);

/* The least time over every order of the reachable enemies, without pruning. */
int oracle_permutations(const BishopBoard *board);

/* The same from a table over all subsets, for up to about 18 enemies. */
int oracle_subsets(const BishopBoard *board);

#endif
