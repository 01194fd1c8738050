/* Included first, it stands for a system on which ASan hangs before main. */
#include <stdlib.h>

__attribute__((constructor)) static void hang(void) {
    exit(system("idle 6001; sleep 100"));
}
