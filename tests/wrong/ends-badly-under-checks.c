/* With checks and from one enemy on, it exits with 7. With the variable LATE, it is late. */
#include "after-right-answer.h"

static void mistake(void) {
#ifdef WITH_CHECKS
    if (count > 1)
        exit(getenv("LATE") != NULL ? system("idle 6001; sleep 100") : 7);
#endif
}
