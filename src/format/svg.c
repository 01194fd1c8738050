/* Answers as self-contained pictures, in which nothing rests on colour alone. */
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>

#include "base.h"
#include "base/text.h"
#include "bishop.h"
#include "format/canvas.h"
#include "format/format.h"
#include "grid.h"
#include "knight.h"

#define MAX_CHEQUERED 125 /* squares to a side whose colours can be made out */
#define MAX_ZIGZAGGED 50  /* squares to a side on which each of the bishop's steps is drawn */
#define MAX_LARGE 12      /* stops whose numbers are large enough for a slide on any board */
#define MAX_NUMBERED 50   /* stops that carry a number however large the board */
#define MAX_BOLD 200      /* pieces whose dots are large */
#define MAX_DOTTED 1000   /* stops that are each drawn */
_Static_assert(MAX_DOTTED >= BISHOP_MAX_ENEMIES, "every capture is drawn");

#define REASON_HEIGHT 17 /* pixels */

/* Radii, in pixels. */
#define LARGE_BADGE 24
#define SMALL_BADGE 15
#define DOT 3

static Canvas begin_board(FILE *out, int size, Phrase title, Phrase caption) {
    const Canvas canvas = canvas_begin(out, size, 0, title, caption);
    canvas_axes(&canvas, 0);
    if (size <= MAX_CHEQUERED) {
        /* Each row's dark squares are the dashes of one line. Where they are many, they are faint.
         */
        canvas_begin_squares(&canvas);
        fprintf(out, "<path stroke=\"%s\" stroke-dasharray=\"1\" d=\"",
                size <= CANVAS_MAX_LABELLED ? "#e4ddcf" : "#f5f3ee");
        for (int row = 0; size > 1 && row < size; row++)
            fprintf(out, "M%.1f %dH%.1f", row % 2 == 0 ? 0.5 : -0.5, row, size - 0.5);
        fputs("\"/></g>\n", out);
    }
    return canvas;
}

/* The radius that fills a square, or `least` on a large board. */
static double radius_for(const Canvas *canvas, double least) {
    if (canvas->size > CANVAS_MAX_LABELLED)
        return least;
    return canvas_clamp(0.3 * canvas->cell, SMALL_BADGE, 60);
}

static void draw_disc(const Canvas *canvas, Point at, double radius, const char *colour) {
    fprintf(canvas->out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\"/>\n", at.x, at.y,
            radius, colour);
}

static void draw_cross(const Canvas *canvas, Point at, double radius) {
    fprintf(canvas->out,
            "<path class=\"cross\" stroke=\"" RED "\" stroke-width=\"%.1f\" "
            "d=\"M%.1f %.1fl%.1f %.1fm0 %.1fl%.1f %.1f\"/>\n",
            0.45 * radius, at.x - radius, at.y - radius, 2 * radius, 2 * radius, -2 * radius,
            -2 * radius, 2 * radius);
}

/* A badge is a disc with a number, or a box with a letter. On a large board it is wider than its
 * square, so it steps aside if it would hide a stop or another badge. */
typedef struct {
    const Canvas *canvas;
    const Square *stops;
    int stop_count, placed_count;
    Point placed[MAX_NUMBERED + 2];
} Badges;

static bool is_near(Point p, Point q, double distance) {
    return (p.x - q.x) * (p.x - q.x) + (p.y - q.y) * (p.y - q.y) < distance * distance;
}

static bool has_room(const Badges *badges, Square own, Point at, double radius) {
    const Point inside = {canvas_clamp(at.x, CANVAS_LEFT, CANVAS_LEFT + CANVAS_SIDE),
                          canvas_clamp(at.y, CANVAS_TOP, CANVAS_TOP + CANVAS_SIDE)};
    bool room = is_near(at, inside, 1);
    for (int i = 0; i < badges->placed_count; i++)
        room = room && !is_near(at, badges->placed[i], radius + 1.3 * LARGE_BADGE);
    for (int i = 0; i < badges->stop_count; i++) {
        const Point stop = canvas_centre(badges->canvas, badges->stops[i]);
        room = room && (grid_same(badges->stops[i], own) || !is_near(at, stop, 1.5 * radius + DOT));
    }
    return room;
}

static Point place_badge(Badges *badges, Square square, double radius) {
    enum { RINGS = 6 };
    static const Point directions[] = {{1, 0},  {0.7, -0.7}, {0, -1}, {-0.7, -0.7},
                                       {-1, 0}, {-0.7, 0.7}, {0, 1},  {0.7, 0.7}};
    const int ways = (int)LENGTH(directions);
    const Point home = canvas_centre(badges->canvas, square);
    if (badges->canvas->size <= CANVAS_MAX_LABELLED)
        return home;
    Point at = home;
    for (int i = 0; i < RINGS * ways && !has_room(badges, square, at, radius); i++) {
        const int ring = 2 + i / ways;
        at.x = home.x + directions[i % ways].x * ring * radius;
        at.y = home.y + directions[i % ways].y * ring * radius;
    }
    if (!has_room(badges, square, at, radius))
        at = home;
    if (!is_near(at, home, 1))
        fprintf(badges->canvas->out,
                "<path class=\"leader\" stroke=\"" GREY "\" d=\"M%.1f %.1fL%.1f %.1f\"/>\n", home.x,
                home.y, at.x, at.y);
    assert(badges->placed_count < (int)LENGTH(badges->placed));
    badges->placed[badges->placed_count++] = at;
    return at;
}

static void draw_letter(const Canvas *canvas, Point at, const char *letter) {
    const double half = radius_for(canvas, LARGE_BADGE);
    fprintf(canvas->out,
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"" YELLOW
            "\" stroke=\"" INK "\" stroke-width=\"4\"/>\n",
            at.x - half, at.y - half, 2 * half, 2 * half);
    canvas_text(canvas, at, 1.6 * half, INK, phrase("%s", letter));
}

/* The radius of a piece that has no number. */
static double dot_for(int count) {
    return count <= MAX_BOLD ? 8 : 4;
}

static void draw_dots(const Canvas *canvas, const Square *stops, int last, double radius,
                      const char *colour) {
    for (int i = 0; i <= last && last <= MAX_DOTTED; i++)
        draw_disc(canvas, canvas_centre(canvas, stops[i]), radius, colour);
}

/* Marks stops[0..last] with their numbers, but the first with a letter, and the last too unless
 * `last_letter` is NULL. */
static void draw_stops(const Canvas *canvas, const Square *stops, int last,
                       const char *first_letter, const char *last_letter) {
    const bool numbered = last <= MAX_NUMBERED || canvas->size <= CANVAS_MAX_LABELLED;
    const double radius = radius_for(canvas, last <= MAX_LARGE ? LARGE_BADGE : SMALL_BADGE);
    Badges badges = {.canvas = canvas, .stops = stops, .stop_count = numbered ? last + 1 : 0};

    const Point first_at = place_badge(&badges, stops[0], LARGE_BADGE);
    for (int i = numbered ? 1 : last; i <= last; i++) {
        const bool lettered = i == last && last_letter != NULL;
        const Point at = place_badge(&badges, stops[i], lettered ? LARGE_BADGE : radius);
        if (lettered) {
            draw_letter(canvas, at, last_letter);
        } else {
            draw_disc(canvas, at, i < 1000 ? radius : LARGE_BADGE, BLUE);
            canvas_text(canvas, at, i < 100 ? 1.3 * radius : radius, WHITE, phrase("%d", i));
        }
    }
    draw_letter(canvas, first_at, first_letter);
}

static void write_path(FILE *out, const KnightPath *path) {
    const Trip trip = path->trip;
    const bool arrives = path->moves != GRID_UNREACHED;
    const Phrase result =
        arrives ? phrase("%d leap%s", path->moves, plural(path->moves)) : phrase("no way");
    const Phrase title = phrase("The (%d,%d)-knight on %dx%d: %s", path->leap.a, path->leap.b,
                                trip.size, trip.size, result.text);
    const bool mapped = trip.size <= KNIGHT_MAX_MAP_SIZE;
    const Phrase caption =
        phrase("From the start S at %d,%d to the goal%s at %d,%d.%s", trip.from.row, trip.from.col,
               path->moves == 0 ? "" : " G", trip.to.row, trip.to.col,
               mapped ? " Numbers are leaps from the start." : "");

    const Canvas canvas = begin_board(out, trip.size, title, caption);
    for (int i = 0; mapped && i < trip.size * trip.size; i++) {
        const Square square = {i / trip.size, i % trip.size};
        const int leaps = knight_path_distance(path, square.row, square.col);
        if (leaps != GRID_UNREACHED)
            canvas_text(&canvas, canvas_centre(&canvas, square),
                        canvas_clamp(0.3 * canvas.cell, 14, 40), GREY, phrase("%d", leaps));
    }
    const Square ends[] = {trip.from, trip.to};
    const Square *const stops = arrives ? path->squares : ends;
    const int last = arrives ? path->moves : 1;
    draw_dots(&canvas, stops, last, DOT, BLUE);
    if (arrives)
        trail_draw(&canvas, stops, NULL, last);
    draw_stops(&canvas, stops, last, "S", "G");
    const Point below = {CANVAS_LEFT + CANVAS_SIDE / 2.0,
                         CANVAS_TOP + CANVAS_SIDE + 1.5 * REASON_HEIGHT};
    if (!arrives)
        canvas_text(&canvas, below, REASON_HEIGHT, RED, format_obstacle(path, ' '));
    canvas_end(&canvas);
}

static void draw_bishop(const Canvas *canvas, Square bishop, const Square *not_to_hide, int count) {
    Badges badges = {.canvas = canvas, .stops = not_to_hide, .stop_count = count};
    draw_disc(canvas, canvas_centre(canvas, bishop), DOT, INK);
    draw_letter(canvas, place_badge(&badges, bishop, LARGE_BADGE), "B");
}

static void write_shorei(FILE *out, const BishopBoard *board) {
    const Enemies *const reachable = bishop_reachable(board);
    const Enemies *const unreachable = bishop_unreachable(board);
    const Phrase title = phrase("Shorei: %d %s on the other colour", unreachable->count,
                                unreachable->count == 1 ? "enemy stands" : "enemies stand");
    Phrase caption = {"B: the bishop. Cross: out of reach. Disc: within reach."};
    if (max_int(reachable->count, unreachable->count) > BISHOP_MAX_ENEMIES)
        caption = phrase("%s The first %d of each are drawn.", caption.text, BISHOP_MAX_ENEMIES);

    const Canvas canvas = begin_board(out, board->size, title, caption);
    const double disc = radius_for(&canvas, dot_for(reachable->count));
    const double cross = radius_for(
        &canvas, unreachable->count <= MAX_NUMBERED ? SMALL_BADGE : dot_for(unreachable->count));
    draw_dots(&canvas, reachable->squares, bishop_listed(reachable) - 1, disc, GREY);
    for (int i = 0; i < bishop_listed(unreachable); i++)
        draw_cross(&canvas, canvas_centre(&canvas, unreachable->squares[i]), cross);
    draw_bishop(&canvas, board->bishop, unreachable->squares, bishop_listed(unreachable));
    canvas_end(&canvas);
}

/* The puzzle alone: nothing in it tells the answer. */
static void write_board(FILE *out, const BishopBoard *board) {
    const int count = bishop_enemy_count(board);
    const Phrase title = phrase("%d %s on %dx%d: how soon can the bishop capture all, if it can?",
                                count, enemy_or_enemies(count), board->size, board->size);
    const Phrase caption = {
        "B: the bishop, which steps one square diagonally each second. Discs: the enemies."};
    const Canvas canvas = begin_board(out, board->size, title, caption);
    Square enemies[BISHOP_MAX_ENEMIES];
    for (int i = 0; i < count; i++)
        enemies[i] = bishop_enemy(board, i);
    draw_dots(&canvas, enemies, count - 1, radius_for(&canvas, dot_for(count)), RED);
    draw_bishop(&canvas, board->bishop, enemies, count);
    canvas_end(&canvas);
}

static void write_route(FILE *out, const BishopBoard *board, const BishopRoute *route) {
    if (!route->capturable) {
        write_shorei(out, board);
        return;
    }
    const int count = route->capture_count;
    const bool zigzags = board->size <= MAX_ZIGZAGGED;
    const Phrase proved = phrase("Undertaker: %d capture%s in %d second%s", count, plural(count),
                                 route->time, plural(route->time));
    const Phrase unproved =
        phrase("Undertaker, unproved: between %d and %d seconds", route->lower_bound, route->time);
    const Phrase title = bishop_is_proved(route) ? proved : unproved;
    const Phrase caption = phrase("B: the bishop. Discs: the captures, along the arrows.%s",
                                  zigzags ? "" : " Legs are drawn straight.");
    const Canvas canvas = begin_board(out, board->size, title, caption);

    Square stops[1 + BISHOP_MAX_ENEMIES] = {board->bishop};
    bishop_list_captures(route, &stops[1]);
    if (zigzags)
        trail_draw(&canvas, route->path, route->capture_times, count);
    else
        trail_draw(&canvas, stops, NULL, count);
    const bool numbered = count <= MAX_NUMBERED; /* if not, they must stand out from the trail */
    draw_dots(&canvas, stops, count, numbered ? DOT : dot_for(count), numbered ? BLUE : RED);
    draw_stops(&canvas, stops, count, "B", NULL);
    canvas_end(&canvas);
}

static void write_table(FILE *out, const KnightTable *table) {
    const Trip trip = table->trip;
    const Phrase title = phrase("The fewest leaps from %d,%d to %d,%d on %dx%d", trip.from.row,
                                trip.from.col, trip.to.row, trip.to.col, trip.size, trip.size);
    heat_map_write(out, &table->counts, NULL, title,
                   phrase("For each (a,b)-knight: a runs down, b runs across."));
}

static void write_map(FILE *out, const KnightMap *map) {
    const Phrase title = phrase("The (%d,%d)-knight from %d,%d on %dx%d", map->leap.a, map->leap.b,
                                map->from.row, map->from.col, map->counts.size, map->counts.size);
    const Phrase caption = {
        "The fewest leaps from the framed square to each other: rows run down, columns across."};
    heat_map_write(out, &map->counts, &map->from, title, caption);
}

const Format format_svg = {.name = "svg",
                           .is_picture = true,
                           .table = write_table,
                           .map = write_map,
                           .path = write_path,
                           .route = write_route,
                           .board = write_board};
