/* Our own cases, by their number from 1: first the designed set, and then random boards. */
#ifndef TESTSET_SERIES_H
#define TESTSET_SERIES_H

#include <stdint.h>

#include "puzzle/case.h"
#include "puzzle/mode.h"

/* How many cases the designed set has. The knight's are all that the judge can give. */
int series_designed_count(Mode mode);

/* Makes a designed case, or for a bishop past those a random one. */
void series_make(Mode mode, int number, uint64_t seed, Case *test);

#endif
