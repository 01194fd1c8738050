/* What ISO C cannot say. On an unknown platform each function does what ISO C allows. */
#ifndef CLI_PLATFORM_H
#define CLI_PLATFORM_H

#include <stdbool.h>

/* Makes the standard streams carry bytes as they are. Call it before they are used. */
void platform_use_binary_streams(void);

/* Wall time since some fixed moment, from a steady clock where the C library has one. */
double platform_seconds(void);

/* Sets a signal's handler, which must call platform_keep_catching first. Where the platform allows,
 * a write that the signal interrupts goes on. False if the signal is ignored, which it stays. */
bool platform_catch(int number, void (*handler)(int));
void platform_keep_catching(int number, void (*handler)(int));

/* Whether an errno value from fopen says that the file, or its folder, does not exist. */
bool platform_means_missing(int error);

#endif
