/* Makes a failing bishop board smaller. */
#ifndef TESTSET_SHRINK_H
#define TESTSET_SHRINK_H

#include <stdbool.h>

#include "bishop.h"

#define SHRINK_MAX_ENEMIES 100

typedef enum { VARIANT_FAILS, VARIANT_PASSES, VARIANT_UNTRIED } VariantResult;

/* Calls `try_variant` on simpler and simpler variants of a board, each made from the latest that
 * failed, until none is left. False if one was untried, which ends it early. It reads `board` only
 * before the first call. */
bool shrink_board(const BishopBoard *board,
                  VariantResult (*try_variant)(void *context, const BishopBoard *variant),
                  void *context);

#endif
