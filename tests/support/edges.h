/* Checks a limit at its last value, and one past it. */
#ifndef EDGES_H
#define EDGES_H

#include "support/shell.h"

typedef struct {
    const char *command; /* with $k for the value */
    int last;
    const char *part; /* of its output, up to `last` and not after it */
} EdgeCase;

void assert_edges(const EdgeCase *edges, int count);

/* The bishop in a corner, and enemies on the diagonal. */
#define DIAGONAL(size, enemies)                                                                    \
    "awk -v n=" size " -v e=" enemies " 'BEGIN { print n; for (r = 0; r < n; r++) { "              \
    "for (c = 0; c < n; c++) printf \"%d%s\", (r != c || r > e ? 0 : r ? 1 : 2), "                 \
    "(c < n - 1 ? \" \" : \"\\n\") } }' | "

#endif
