/* Where the command reads and writes. A test gives it other files than the standard ones. */
#ifndef CLI_STREAMS_H
#define CLI_STREAMS_H

#include <stdio.h>

typedef struct {
    FILE *in, *out, *err;
} Streams;

#endif
