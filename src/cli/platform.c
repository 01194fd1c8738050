#include "cli/platform.h"

#include <errno.h>

bool platform_means_missing(int error) {
#ifdef ENOENT
    return error == ENOENT;
#else
    (void)error;
    return true;
#endif
}
