#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

#include "base.h"
#include "base/text.h"
#include "format/canvas.h"
#include "grid.h"
#include "knight.h"

#define KEY_WIDTH 220 /* pixels */
#define MAX_RULED 50  /* cells to a side that have lines between them */

/* Each is darker than the one before, and all are darker than the white of no way, also in grey. */
static const char *const shades[] = {"#e6cf3a", "#a5c93d", "#5cb85f", "#27a082",
                                     "#267f8b", "#335c88", "#453781", "#3a0a4f"};
#define SHADES ((int)LENGTH(shades))
#define FIRST_DARK_SHADE 3

typedef struct {
    int low, high;
} Band;

/* Rows and columns are the picture's, from 0. */
static int value_at(const LeapCounts *counts, int row, int col) {
    return leap_count_at(counts, counts->first + row, counts->first + col);
}

static bool is_in(Band band, int value) {
    return value >= band.low && value <= band.high;
}

/* The values in a band: how many, and the least and the greatest. */
typedef struct {
    int count, least, greatest;
} Census;

static Census census(const LeapCounts *counts, Band band) {
    Census found = {0, INT_MAX, INT_MIN};
    for (int row = counts->first; row < counts->size; row++) {
        for (int col = counts->first; col < counts->size; col++) {
            const int value = leap_count_at(counts, row, col);
            if (is_in(band, value))
                found = (Census){found.count + 1, min_int(found.least, value),
                                 max_int(found.greatest, value)};
        }
    }
    return found;
}

static Census census_above(const LeapCounts *counts, int value) {
    return census(counts, (Band){value + 1, INT_MAX});
}

/* The least `high` such that low..high holds so many values. */
static int limit_for(const LeapCounts *counts, int low, int count) {
    int least = low, most = counts->size * counts->size;
    while (least < most) {
        const int middle = (least + most) / 2;
        if (census(counts, (Band){low, middle}).count >= count)
            most = middle;
        else
            least = middle + 1;
    }
    return least;
}

static void draw_key(FILE *out, int place, const char *colour, Phrase label) {
    const int x = CANVAS_LEFT + CANVAS_SIDE + 30, y = CANVAS_TOP + 44 * place;
    fprintf(out,
            "<rect x=\"%d\" y=\"%d\" width=\"32\" height=\"32\" fill=\"%s\" stroke=\"" GREY "\"/>"
            "<text x=\"%d\" y=\"%d\" text-anchor=\"start\">%s</text>\n",
            x, y, colour, x + 44, y + 23, label.text);
}

/* Paints the cells with values in the band, each as a stroke one square long. */
static void paint(const Canvas *canvas, const LeapCounts *counts, bool symmetric, int shade,
                  Band band) {
    FILE *const out = canvas->out;
    canvas_begin_squares(canvas);
    fprintf(out, "<path id=\"s%d\" stroke=\"%s\" shape-rendering=\"crispEdges\" d=\"M-.5 0", shade,
            shades[shade]);
    Square pen = {0, 0};
    for (int row = 0; row < canvas->size; row++) {
        const int last_col = symmetric ? row : canvas->size - 1;
        for (int col = 0; col <= last_col; col++) {
            if (!is_in(band, value_at(counts, row, col)))
                continue;
            if (grid_same(pen, (Square){row, col}))
                fputs("h1", out);
            else
                fprintf(out, "%sm%d %dh1", row > pen.row ? "\n" : "", col - pen.col, row - pen.row);
            pen = (Square){row, col + 1};
        }
    }
    fputs("\"/>\n", out);
    if (symmetric) /* the other half is the mirror image */
        fprintf(out, "<use xlink:href=\"#s%d\" transform=\"matrix(0 1 1 0 0 0)\"/>", shade);
    fputs("</g>\n", out);
}

static void label_cells(const Canvas *canvas, const LeapCounts *counts, Band band,
                        const char *colour) {
    const double height = canvas_clamp(0.4 * canvas->cell, 14, 48);
    for (int row = 0; canvas->size <= CANVAS_MAX_LABELLED && row < canvas->size; row++) {
        for (int col = 0; col < canvas->size; col++) {
            const int value = value_at(counts, row, col);
            if (is_in(band, value))
                canvas_text(canvas, canvas_centre(canvas, (Square){row, col}), height, colour,
                            phrase("%d", value));
        }
    }
}

static void draw_rules(const Canvas *canvas) {
    fputs("<path class=\"rules\" stroke=\"" GREY "\" stroke-opacity=\".5\" d=\"", canvas->out);
    for (int i = 1; i < canvas->size; i++)
        fprintf(canvas->out, "M%.1f %dv%dM%d %.1fh%d", CANVAS_LEFT + i * canvas->cell, CANVAS_TOP,
                CANVAS_SIDE, CANVAS_LEFT, CANVAS_TOP + i * canvas->cell, CANVAS_SIDE);
    fputs("\"/>\n", canvas->out);
}

/* The values that share the next shade, of those that are `left`. A map's values are the rounds
 * of a search, so its bands are equally wide. In a table a few values dwarf the rest, so its shades
 * share out the cells, until there is a shade left for each value. */
static Band next_band(const LeapCounts *counts, bool is_map, Census left, int shades_left) {
    if (is_map)
        return (Band){left.least, min_int(left.greatest, left.least + left.greatest / SHADES)};
    int value = left.least;
    for (int i = 1; i < shades_left && value < left.greatest; i++)
        value = census_above(counts, value).least;
    if (value == left.greatest)
        return (Band){left.least, left.least};
    return (Band){left.least, limit_for(counts, left.least, left.count / shades_left)};
}

/* A frame that shows on any shade, and is large enough to find on any board. */
static void draw_frame(FILE *out, Point centre, double side) {
    const char *const colours[] = {WHITE, RED};
    for (int i = 0; i < 2; i++)
        fprintf(out,
                "<rect class=\"start\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" "
                "fill=\"none\" "
                "stroke=\"%s\" stroke-width=\"%d\"/>\n",
                centre.x - side / 2, centre.y - side / 2, side, side, colours[i], 9 - 4 * i);
}

void heat_map_write(FILE *out, const LeapCounts *counts, const Square *start, Phrase title,
                    Phrase caption) {
    const Canvas canvas =
        canvas_begin(out, counts->size - counts->first, KEY_WIDTH, title, caption);
    canvas_axes(&canvas, counts->first);
    int keys = 0;
    Band band = {GRID_UNREACHED, GRID_UNREACHED};
    if (census(counts, band).count > 0)
        draw_key(out, keys++, WHITE, phrase("no way"));
    label_cells(&canvas, counts, band, GREY);

    Census left = census_above(counts, GRID_UNREACHED);
    for (int shade = 0; left.count > 0; shade++) {
        band = next_band(counts, start != NULL, left, SHADES - shade);
        left = census_above(counts, band.high);
        paint(&canvas, counts, start == NULL, shade, band);
        label_cells(&canvas, counts, band, shade < FIRST_DARK_SHADE ? INK : WHITE);
        draw_key(out, keys++, shades[shade],
                 band.low < band.high ? phrase("%d to %d", band.low, band.high)
                                      : phrase("%d", band.low));
    }
    if (canvas.size <= MAX_RULED)
        draw_rules(&canvas);
    if (start != NULL)
        draw_frame(out, canvas_centre(&canvas, *start), canvas_clamp(canvas.cell, 24, CANVAS_SIDE));
    canvas_end(&canvas);
}
