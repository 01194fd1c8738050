/* A table or a map of leaps as a picture. */
#ifndef FORMAT_HEAT_MAP_H
#define FORMAT_HEAT_MAP_H

#include <stdio.h>

#include "knight.h"

/* `symmetric` counts take half the bytes. It reads the counts a few hundred times. */
void heat_map_write(FILE *out, const LeapCounts *counts, bool symmetric, const char *title,
                    const char *caption);

#endif
