#include "cli/message.h"

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

void message(FILE *err, const char *format, ...) {
    char line[FILENAME_MAX + 400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    unsigned char before = 0;
    for (char *at = line; *at != '\0'; at++) {
        const unsigned char byte = (unsigned char)*at;
        /* 0x80 to 0x9F are controls too, unless they continue a UTF-8 character above U+00BF. */
        const bool high_control = byte >= 0x80 && byte < 0xA0 && (before < 0x80 || before == 0xC2);
        if (byte < ' ' || byte == 0x7F || high_control)
            *at = '?';
        before = (unsigned char)*at;
    }
    fprintf(err, "solver: %s\n", line);
    fflush(err);
}

ExitCode message_flush(FILE *out, FILE *err) {
    if (fflush(out) == 0 && !ferror(out))
        return CODE_ANSWERED;
    message(err, "cannot write the output: %s", strerror(errno));
    return CODE_FAILED;
}
