#include <stdbool.h>
#include <stdio.h>

#include "base.h"
#include "format/canvas.h"
#include "grid.h"

#define ARROW_SPACING 70 /* pixels at least, where the legs are many */
#define SMALL_ARROW 13   /* pixels, likewise */
#define MAX_ARROWS 150
#define MAX_THICK_LEGS 300

static Point moved(Point from, Point direction, double length) {
    return (Point){from.x + direction.x * length, from.y + direction.y * length};
}

/* By Heron's method, which spares the program the maths library. */
static double length_of(Square from, Square to) {
    const double down = to.row - from.row, across = to.col - from.col;
    double length = grid_chebyshev(from, to); /* close enough for three rounds */
    for (int round = 0; round < 3; round++)
        length = (length + (down * down + across * across) / length) / 2;
    return length;
}

static Point heading(Square from, Square to) {
    const double length = length_of(from, to);
    return (Point){(to.col - from.col) / length, (to.row - from.row) / length};
}

static Point right_of(Point direction) {
    return (Point){-direction.y, direction.x};
}

static void write_point(FILE *out, Point point) {
    fprintf(out, "%.1f,%.1f ", point.x, point.y);
}

/* The line keeps to the right of the squares' centres, like traffic, so that a way back is drawn
 * beside the way there. */
static void draw_line(const Canvas *canvas, const Square *squares, int count, double width,
                      double offset) {
    fprintf(canvas->out,
            "<polyline fill=\"none\" stroke=\"" BLUE "\" stroke-opacity=\".8\" "
            "stroke-linejoin=\"round\" stroke-width=\"%.1f\" points=\"",
            width);
    for (int i = 0; i < count; i++) {
        const int step_in = max_int(i - 1, 0), step_out = min_int(i, count - 2);
        const Point before = right_of(heading(squares[step_in], squares[step_in + 1]));
        const Point after = right_of(heading(squares[step_out], squares[step_out + 1]));
        const Point centre = canvas_centre(canvas, squares[i]);
        const double cosine = before.x * after.x + before.y * after.y;
        if (cosine > -0.5) { /* the two lines meet nearby */
            const Point between = moved(before, after, 1);
            write_point(canvas->out, moved(centre, between, offset / (1 + cosine)));
        } else {
            write_point(canvas->out, moved(centre, before, offset));
            write_point(canvas->out, moved(centre, after, offset));
        }
        if (i % 8 == 7)
            putc('\n', canvas->out);
    }
    fputs("\"/>\n", canvas->out);
}

/* An arrowhead in the middle of a step: its tip, then its two barbs. */
static void draw_arrow(const Canvas *canvas, Square from, Square to, double size, double offset) {
    const Point ahead = heading(from, to), right = right_of(ahead);
    const double half = length_of(from, to) * canvas->cell / 2;
    const Point middle = moved(moved(canvas_centre(canvas, from), ahead, half), right, offset);
    const Point tail = moved(middle, ahead, -size / 2);
    fputs("<polygon class=\"arrow\" fill=\"" INK "\" points=\"", canvas->out);
    write_point(canvas->out, moved(middle, ahead, size / 2));
    write_point(canvas->out, moved(tail, right, 0.4 * size));
    write_point(canvas->out, moved(tail, right, -0.4 * size));
    fputs("\"/>\n", canvas->out);
}

void trail_draw(const Canvas *canvas, const Square *squares, const int *leg_ends, int legs) {
    if (legs == 0)
        return;
    const int count = 1 + (leg_ends != NULL ? leg_ends[legs - 1] : legs);
    const bool few = legs <= TRAIL_MAX_ARROWED;
    const double width =
        legs > MAX_THICK_LEGS ? 1.2 : canvas_clamp(canvas->cell / 16, few ? 3 : 2, 6);
    const double offset = 1.7 * width, arrow_size = few ? 14 + 2 * width : SMALL_ARROW;
    draw_line(canvas, squares, count, width, offset);

    double spacing = 0, travelled = 0;
    for (int i = 1; i < count && !few; i++)
        spacing += length_of(squares[i - 1], squares[i]) * canvas->cell / MAX_ARROWS;
    if (!few && spacing < ARROW_SPACING)
        spacing = ARROW_SPACING;
    for (int leg = 0, start = 0; leg < legs; leg++) {
        const int end = leg_ends != NULL ? leg_ends[leg] : leg + 1;
        const int middle = (start + end - 1) / 2;
        travelled += length_of(squares[start], squares[end]) * canvas->cell;
        if (travelled >= spacing || leg == 0) {
            draw_arrow(canvas, squares[middle], squares[middle + 1], arrow_size, offset);
            travelled = 0;
        }
        start = end;
    }
}
