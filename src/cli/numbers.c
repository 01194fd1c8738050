#include "cli/numbers.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* Reads digits up to the character `end`. Requires most >= 9. */
static bool read_digits(const char *text, char end, uint64_t most, uint64_t *value) {
    const size_t length = strspn(text, TEXT_DIGITS);
    *value = 0;
    for (size_t i = 0; i < length; i++) {
        const uint64_t digit = (uint64_t)(text[i] - '0');
        if (*value > (most - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return length > 0 && text[length] == end;
}

static bool read_int_before(const char *text, char end, int most, int *value) {
    uint64_t wide = 0;
    const bool valid = read_digits(text, end, (uint64_t)most, &wide);
    *value = (int)wide;
    return valid;
}

bool numbers_read_int(const char *word, int least, int most, int *value) {
    return read_int_before(word, '\0', most, value) && *value >= least;
}

bool numbers_read_seed(const char *word, uint64_t *seed) {
    return read_digits(word, '\0', UINT64_MAX, seed);
}

bool numbers_read_pair(const char *word, int most, int *first, int *second) {
    return read_int_before(word, ',', most, first) &&
           read_int_before(strchr(word, ',') + 1, '\0', most, second);
}

bool numbers_read_seconds(const char *word, double *seconds) {
    char *end = NULL;
    *seconds = strtod(word, &end);
    const bool is_decimal = text_is_made_of(word, TEXT_DIGITS ".eE+-"); /* so not nan or 0x1 */
    return is_decimal && *end == '\0' && *seconds > 0;
}
