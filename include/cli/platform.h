/* What ISO C cannot say. On an unknown platform each function does what ISO C allows. */
#ifndef CLI_PLATFORM_H
#define CLI_PLATFORM_H

#include <stdbool.h>

/* Whether an errno value from fopen says that the file, or its folder, does not exist. */
bool platform_means_missing(int error);

#endif
