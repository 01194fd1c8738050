#include "after-right-answer.h"

static volatile int big = 2147483647;

static void mistake(void) {
    if (freopen("error.txt", "w", stderr) != NULL)
        big = big + (count - 1);
}
