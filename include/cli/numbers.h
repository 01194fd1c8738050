/* Numbers in the words of a command line. Each function is false if the word holds anything else,
 * or if the number is outside its limits. */
#ifndef CLI_NUMBERS_H
#define CLI_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

/* Digits alone, with no sign. Requires least >= 0. */
bool numbers_read_int(const char *word, int least, int most, int *value);
bool numbers_read_seed(const char *word, uint64_t *seed);

/* As "3,14". Each is from 0 to `most`. */
bool numbers_read_pair(const char *word, int most, int *first, int *second);

/* As "2", "0.5" or "1e-3", and above 0. A huge one becomes infinite. */
bool numbers_read_seconds(const char *word, double *seconds);

#endif
