/* Bishop boards that we have designed to catch common mistakes. */
#ifndef TESTSET_DESIGNS_H
#define TESTSET_DESIGNS_H

#include "bishop.h"

int design_board_count(void);

/* The designed board with an index, from 0 and below that count. Gives what it is for. */
const char *design_board(int index, BishopBoard *board);

#endif
