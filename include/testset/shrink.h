/* Simpler variants of a board, for making a failing input small enough to read. */
#ifndef TESTSET_SHRINK_H
#define TESTSET_SHRINK_H

#include "bishop.h"

/* Makes the variant with an index, from 0, of a board within the judge's limits. False past the
 * last; there are under a thousand. No chain of variants goes on for ever. */
bool shrink_board(const BishopBoard *board, int index, BishopBoard *variant);

#endif
