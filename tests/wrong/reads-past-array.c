#include "after-right-answer.h"

static volatile int unused;

/* It needs three enemies. */
static void mistake(void) {
    unused = rows[count > 3 ? count + 8 : 0];
}
