/* A path in a picture: a line with arrowheads. */
#ifndef FORMAT_TRAIL_H
#define FORMAT_TRAIL_H

#include "format/canvas.h"

#define TRAIL_MAX_ARROWED 50 /* legs that each get an arrowhead; of more, only some do */

/* Leg k ends at squares[leg_ends[k]], or with NULL at squares[k + 1]. */
void trail_draw(const Canvas *canvas, const Square *squares, const int *leg_ends, int legs);

#endif
