#include "after-right-answer.h"

static volatile int big = 2147483647;

/* It needs one enemy. */
static void mistake(void) {
    big = big + (count - 1);
}
