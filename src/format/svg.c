/* Answers as self-contained pictures. A picture's size follows the answer, not the board's area. */
#include "base/macros.h"
#include "base/plural.h"
#include "format/format.h"

/* In pixels. */
#define SIDE 1000 /* of the board */
#define LEFT 90
#define TOP 150
#define KEY_WIDTH 220 /* of the heat map's legend */

#define MAX_LABELLED 26   /* squares to a side that each carry a number */
#define MAX_CHEQUERED 125 /* squares to a side whose colours and zigzags can be made out */
#define MAX_NUMBERED 50   /* stops that carry a number however large the board */
#define MAX_DOTTED 1000   /* stops that are each drawn */
#define MAX_IN_DISC 999   /* the largest number that fits a disc */
_Static_assert(MAX_DOTTED >= BISHOP_MAX_ENEMIES, "every capture is drawn");

#define INK "#1f2933"
#define BLUE "#1d5fb4"
#define GREEN "#17753f"
#define RED "#c4262e"
#define GREY "#6f7a86"

typedef struct {
    FILE *out;
    int size;    /* squares to a side */
    double cell; /* pixels to a square */
} Picture;

static double x_of(const Picture *picture, Square square) {
    return LEFT + (square.col + 0.5) * picture->cell;
}

static double y_of(const Picture *picture, Square square) {
    return TOP + (square.row + 0.5) * picture->cell;
}

static double clamp(double value, double low, double high) {
    if (value < low)
        return low;
    return value > high ? high : value;
}

static Picture begin_picture(FILE *out, int size, int extra_width, const char *title,
                             const char *subtitle) {
    const int width = LEFT + SIDE + 40 + extra_width, height = TOP + SIDE + 40;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" "
            "height=\"%d\" font-family=\"sans-serif\" font-size=\"20\" text-anchor=\"middle\" "
            "fill=\"" INK "\">\n<title>%s</title>\n"
            "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n"
            "<g text-anchor=\"start\"><text x=\"%d\" y=\"48\" font-size=\"28\">%s</text>\n"
            "<text x=\"%d\" y=\"84\">%s</text></g>\n"
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#f4f1ea\" stroke=\"" GREY
            "\"/>\n",
            width, height, width, height, title, width, height, LEFT, title, LEFT, subtitle, LEFT,
            TOP, SIDE, SIDE);
    return (Picture){out, size, (double)SIDE / max_int(size, 1)};
}

static void end_picture(const Picture *picture) {
    fputs("</svg>\n", picture->out);
}

/* Opens a group in which a square is 1 wide and has its centre at x = col, y = row. */
static void begin_square_units(const Picture *picture) {
    const Square origin = {0, 0};
    fprintf(picture->out, "<g transform=\"translate(%.3f %.3f) scale(%.8f)\">\n",
            x_of(picture, origin), y_of(picture, origin), picture->cell);
}

/* Writes a number with its centre at x, y. */
static void draw_number(FILE *out, double x, double y, double height, const char *colour,
                        int number) {
    fprintf(out, "<text x=\"%.0f\" y=\"%.0f\" font-size=\"%.0f\" fill=\"%s\">%d</text>\n", x,
            y + 0.36 * height, height, colour, number);
}

/* Numbers the rows and columns from `first` on, at round steps. */
static void draw_axes(const Picture *picture, int first) {
    const int most_labels = picture->size <= 100 ? MAX_LABELLED : 12;
    int step = 1;
    for (int i = 0; picture->size > step * most_labels; i++)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2; /* 1, 2, 5, 10, 20, ... */
    for (int label = first * step; label < picture->size + first; label += step) {
        const Square square = {label - first, label - first};
        draw_number(picture->out, x_of(picture, square), TOP - 24, 20, GREY, label);
        draw_number(picture->out, LEFT - 36, y_of(picture, square), 20, GREY, label);
    }
}

static Picture begin_board(FILE *out, int size, const char *title, const char *subtitle) {
    const Picture picture = begin_picture(out, size, 0, title, subtitle);
    draw_axes(&picture, 0);
    if (size <= MAX_CHEQUERED) {
        /* Each row's dark squares are the dashes of one line. */
        begin_square_units(&picture);
        fputs("<path stroke=\"#ddd5c4\" stroke-dasharray=\"1\" d=\"", out);
        for (int row = 0; size > 1 && row < size; row++)
            fprintf(out, "M%.1f %dH%.1f", row % 2 == 0 ? 0.5 : -0.5, row, size - 0.5);
        fputs("\"/></g>\n", out);
    }
    return picture;
}

static void draw_line(const Picture *picture, const Square *squares, int count) {
    const double pixels = clamp(picture->cell / 14, count > 300 ? 1.2 : 2.5, 7);
    begin_square_units(picture);
    fprintf(picture->out,
            "<polyline fill=\"none\" stroke=\"" BLUE "\" stroke-opacity=\".75\" "
            "stroke-linejoin=\"round\" stroke-width=\"%.4f\" points=\"",
            pixels / picture->cell);
    for (int i = 0; i < count; i++)
        fprintf(picture->out, "%d,%d%c", squares[i].col, squares[i].row, i % 16 == 15 ? '\n' : ' ');
    fputs("\"/></g>\n", picture->out);
}

/* Draws one of `count` discs, which are small where they are many. Gives its radius. */
static double draw_disc(const Picture *picture, Square square, int count, const char *colour) {
    const double radius = clamp(0.34 * picture->cell, count <= MAX_NUMBERED ? 13 : 3, 60);
    fprintf(picture->out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\"/>\n",
            x_of(picture, square), y_of(picture, square), radius, colour);
    return radius;
}

static void draw_stop(const Picture *picture, Square square, int number, int count,
                      const char *colour) {
    const double radius = draw_disc(picture, square, count, colour);
    if (radius >= 12)
        draw_number(picture->out, x_of(picture, square), y_of(picture, square),
                    number < 100 ? 1.15 * radius : 0.9 * radius, "#fff", number);
}

/* Draws a path through its stops, the first in green and the last in red. */
static void draw_stops(const Picture *picture, const Square *stops, int last) {
    for (int i = 1; i < last && last <= MAX_DOTTED; i++)
        draw_stop(picture, stops[i], i, last, BLUE);
    if (last > 0 && last <= MAX_IN_DISC)
        draw_stop(picture, stops[last], last, 1, RED);
    else if (last > 0)
        draw_disc(picture, stops[last], 1, RED);
    draw_stop(picture, stops[0], 0, 1, GREEN);
}

static void write_path(FILE *out, const KnightPath *path) {
    const Trip trip = path->trip;
    const bool arrives = path->moves != GRID_UNREACHED;
    char result[32] = "no way", title[128], subtitle[160];
    if (arrives)
        snprintf(result, sizeof result, "%d leap%s", path->moves, plural(path->moves));
    snprintf(title, sizeof title, "The (%d,%d)-knight on %dx%d: %s", path->leap.a, path->leap.b,
             trip.size, trip.size, result);
    const bool mapped = trip.size <= KNIGHT_MAX_MAP_SIZE;
    snprintf(subtitle, sizeof subtitle, "From %d,%d (green) to %d,%d (red).%s", trip.from.row,
             trip.from.col, trip.to.row, trip.to.col,
             mapped ? " Numbers are leaps from the start." : "");

    const Picture picture = begin_board(out, trip.size, title, subtitle);
    for (int i = 0; mapped && i < trip.size * trip.size; i++) {
        const Square square = {i / trip.size, i % trip.size};
        if (path->map[square.row][square.col] != GRID_UNREACHED)
            draw_number(out, x_of(&picture, square), y_of(&picture, square),
                        clamp(0.3 * picture.cell, 14, 40), GREY, path->map[square.row][square.col]);
    }
    if (arrives) {
        draw_line(&picture, path->squares, path->moves + 1);
        draw_stops(&picture, path->squares, path->moves);
    } else {
        draw_disc(&picture, trip.to, 1, RED);
        draw_stops(&picture, &trip.from, 0);
    }
    end_picture(&picture);
}

static void write_shorei(FILE *out, const BishopBoard *board) {
    const Enemies *const reachable = bishop_reachable(board);
    const Enemies *const unreachable = bishop_unreachable(board);
    char title[128], cut[64] = "", subtitle[160];
    snprintf(title, sizeof title, "Shorei: %d %s on the other colour", unreachable->count,
             unreachable->count == 1 ? "enemy stands" : "enemies stand");
    if (max_int(reachable->count, unreachable->count) > BISHOP_MAX_ENEMIES)
        snprintf(cut, sizeof cut, " The first %d of each are drawn.", BISHOP_MAX_ENEMIES);
    snprintf(subtitle, sizeof subtitle,
             "Green: the bishop. Red: out of reach. Grey: within reach.%s", cut);

    const Picture picture = begin_board(out, board->size, title, subtitle);
    for (int i = 0; i < bishop_listed(reachable); i++)
        draw_disc(&picture, reachable->squares[i], reachable->count, GREY);
    for (int i = 0; i < bishop_listed(unreachable); i++)
        draw_disc(&picture, unreachable->squares[i], unreachable->count, RED);
    draw_disc(&picture, board->bishop, 1, GREEN);
    end_picture(&picture);
}

static void write_route(FILE *out, const BishopBoard *board, const BishopRoute *route) {
    if (!route->capturable) {
        write_shorei(out, board);
        return;
    }
    char title[128];
    if (bishop_is_proved(route))
        snprintf(title, sizeof title, "Undertaker: %d capture%s in %d second%s",
                 route->capture_count, plural(route->capture_count), route->time,
                 plural(route->time));
    else
        snprintf(title, sizeof title, "Undertaker, unproved: between %d and %d seconds",
                 route->lower_bound, route->time);
    const bool zigzags = board->size <= MAX_CHEQUERED;
    const Picture picture =
        begin_board(out, board->size, title,
                    zigzags ? "Green: the bishop. Blue: the captures in order. Red: the last."
                            : "Green: the bishop. Blue: the captures in order. Red: the last. "
                              "Legs are drawn straight.");

    Square stops[1 + BISHOP_MAX_ENEMIES] = {board->bishop};
    for (int i = 0; i < route->capture_count; i++)
        stops[i + 1] = bishop_capture(route, i);
    if (zigzags)
        draw_line(&picture, route->path, route->time + 1);
    else
        draw_line(&picture, stops, route->capture_count + 1);
    draw_stops(&picture, stops, route->capture_count);
    end_picture(&picture);
}

/* The heat map's colours, light to dark, each for the values up to a limit. */
static const char *const shades[] = {"#fbe86b", "#b5de4f", "#62c76b", "#27a789",
                                     "#26838e", "#355f8d", "#453781", "#3a0a4f"};
#define SHADES ((int)LENGTH(shades))
#define FIRST_DARK_SHADE 3

static int count_between(const KnightTable *table, int low, int high) {
    int count = 0;
    for (int a = 1; a < table->trip.size; a++) {
        for (int b = 1; b <= a; b++)
            count += knight_table_at(table, a, b) >= low && knight_table_at(table, a, b) <= high;
    }
    return count;
}

/* The least `high` such that low..high holds so many values. */
static int limit_for(const KnightTable *table, int low, int count) {
    int least = low, most = table->trip.size * table->trip.size;
    while (least < most) {
        const int middle = (least + most) / 2;
        if (count_between(table, low, middle) >= count)
            most = middle;
        else
            least = middle + 1;
    }
    return least;
}

static void draw_key(FILE *out, int place, const char *colour, const char *label) {
    const int x = LEFT + SIDE + 30, y = TOP + 44 * place;
    fprintf(out,
            "<rect x=\"%d\" y=\"%d\" width=\"32\" height=\"32\" fill=\"%s\" stroke=\"" GREY "\"/>"
            "<text x=\"%d\" y=\"%d\" text-anchor=\"start\">%s</text>\n",
            x, y, colour, x + 44, y + 23, label);
}

/* Paints the pairs with values in low..high, each as a stroke one square long. */
static void draw_shade(const Picture *picture, const KnightTable *table, int shade, int low,
                       int high) {
    FILE *const out = picture->out;
    begin_square_units(picture);
    fprintf(out, "<path id=\"s%d\" stroke=\"%s\" shape-rendering=\"crispEdges\" d=\"M-.5 0", shade,
            shades[shade]);
    Square pen = {0, 0};
    for (int row = 0; row < picture->size; row++) {
        for (int col = 0; col <= row; col++) {
            const int moves = knight_table_at(table, row + 1, col + 1);
            if (moves < low || moves > high)
                continue;
            fprintf(out, "%sm%d %dh1", row > pen.row ? "\n" : "", col - pen.col, row - pen.row);
            pen = (Square){row, col + 1};
        }
    }
    /* The other half of the table is the mirror image. */
    fprintf(out, "\"/>\n<use href=\"#s%d\" transform=\"matrix(0 1 1 0 0 0)\"/></g>\n", shade);

    for (int i = 0; picture->size <= MAX_LABELLED && i < picture->size * picture->size; i++) {
        const Square square = {i / picture->size, i % picture->size};
        const int moves = knight_table_at(table, square.row + 1, square.col + 1);
        if (moves >= low && moves <= high)
            draw_number(out, x_of(picture, square), y_of(picture, square),
                        clamp(0.4 * picture->cell, 14, 48), shade < FIRST_DARK_SHADE ? INK : "#fff",
                        moves);
    }
}

static void write_table(FILE *out, const KnightTable *table) {
    const Trip trip = table->trip;
    char title[128];
    snprintf(title, sizeof title, "The fewest leaps from %d,%d to %d,%d on %dx%d", trip.from.row,
             trip.from.col, trip.to.row, trip.to.col, trip.size, trip.size);
    const Picture picture = begin_picture(out, trip.size - 1, KEY_WIDTH, title,
                                          "For each (a,b)-knight: a runs down, b runs across.");
    draw_axes(&picture, 1);
    draw_key(out, 0, "#f4f1ea", "no way");

    /* A few values dwarf the rest, so the shades share out the pairs, not the range. */
    int left = count_between(table, 0, INT_MAX);
    for (int shade = 0, high = -1; left > 0; shade++) {
        const int low = limit_for(table, high + 1, 1);
        high = limit_for(table, low, max_int(1, left / (SHADES - shade)));
        left -= count_between(table, low, high);
        draw_shade(&picture, table, shade, low, high);

        char label[32];
        if (low < high)
            snprintf(label, sizeof label, "%d to %d", low, high);
        else
            snprintf(label, sizeof label, "%d", low);
        draw_key(out, 1 + shade, shades[shade], label);
    }
    end_picture(&picture);
}

const Format format_svg = {"svg", "", write_table, write_path, write_route};
