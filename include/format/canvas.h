/* What all SVG pictures share: a title, a square field with axes, and text. Lengths are pixels. */
#ifndef FORMAT_CANVAS_H
#define FORMAT_CANVAS_H

#include <stdio.h>

#include "base/text.h"
#include "grid.h"
#include "knight.h"

#define CANVAS_SIDE 1000 /* of the field */
#define CANVAS_LEFT 90
#define CANVAS_TOP 160
#define CANVAS_MAX_LABELLED 26 /* squares to a side that each have room for a number */

#define INK "#1f2933"
#define GREY "#6f7a86"
#define WHITE "#fff"
#define BLUE "#1d5fb4"
#define RED "#c4262e"
#define YELLOW "#ffd84d"

typedef struct {
    double x, y;
} Point;

typedef struct {
    FILE *out;
    int size;    /* squares to a side */
    double cell; /* the side of one */
} Canvas;

static inline Point canvas_centre(const Canvas *canvas, Square square) {
    return (Point){CANVAS_LEFT + (square.col + 0.5) * canvas->cell,
                   CANVAS_TOP + (square.row + 0.5) * canvas->cell};
}

static inline double canvas_clamp(double value, double low, double high) {
    if (value < low)
        return low;
    return value > high ? high : value;
}

Canvas canvas_begin(FILE *out, int size, int extra_width, Phrase title, Phrase caption);
void canvas_end(const Canvas *canvas);

/* Numbers the rows and columns from `first` on, at round steps. */
void canvas_axes(const Canvas *canvas, int first);

/* Opens a group in which a square is 1 wide and has its centre at x = col, y = row. */
void canvas_begin_squares(const Canvas *canvas);

void canvas_text(const Canvas *canvas, Point centre, double height, const char *colour,
                 Phrase words);

#define TRAIL_MAX_ARROWED 50 /* legs that each get an arrowhead; of more, only some do */

/* Draws a path as a line with arrowheads. Leg k ends at squares[leg_ends[k]], or with NULL at
 * squares[k + 1]. */
void trail_draw(const Canvas *canvas, const Square *squares, const int *leg_ends, int legs);

/* Draws a map, or without a `start` a table, which is symmetric. It reads the counts a few
 * hundred times. */
void heat_map_write(FILE *out, const LeapCounts *counts, const Square *start, Phrase title,
                    Phrase caption);

#endif
