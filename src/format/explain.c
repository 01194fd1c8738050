/* Answers with their reasons, as text for a terminal. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "base/text.h"
#include "bishop.h"
#include "bishop/nearest.h"
#include "format/format.h"
#include "grid.h"
#include "knight.h"

#define MAX_DRAWN KNIGHT_MAX_MAP_SIZE /* squares to a side */
#define MIN_TO_COMPARE 3 /* enemies; with fewer, the nearest one first is always best */

static int width_of(int number) {
    return snprintf(NULL, 0, "%d", number);
}

/* A board for a terminal. A square with an empty mark is drawn as a dot. */
typedef struct {
    int size;
    int digits; /* of the widest mark */
    char marks[MAX_DRAWN][MAX_DRAWN][sizeof "1000"];
    bool bracketed[MAX_DRAWN][MAX_DRAWN];
} TextBoard;

/* Marks a square, unless the board is too large to be drawn. */
static void mark(TextBoard *board, Square square, const char *text) {
    if (board->size <= MAX_DRAWN)
        snprintf(board->marks[square.row][square.col], sizeof **board->marks, "%.4s", text);
    board->digits = max_int(board->digits, (int)strlen(text));
}

/* Cells have `digits` columns, a space or bracket before them, and with `brackets` one after. */
static void draw_columns(FILE *out, const TextBoard *board, int first, int end, int digits,
                         bool brackets) {
    const int margin = width_of(board->size - 1);
    fprintf(out, "\n%*s ", margin, "");
    for (int col = first; col < end; col++)
        fprintf(out, "%s%*d", brackets && col > first ? "  " : " ", digits, col);
    for (int row = 0; row < board->size; row++) {
        fprintf(out, "\n%*d ", margin, row);
        for (int col = first; col < end; col++) {
            const char *const text = board->marks[row][col];
            const char *const after = brackets && col < end - 1 ? " " : "";
            if (board->bracketed[row][col])
                fprintf(out, "[%*s]", digits, text);
            else
                fprintf(out, " %*s%s", digits, *text != '\0' ? text : ".", after);
        }
    }
    putc('\n', out);
}

/* Draws the board, in as many equal parts as the width calls for. */
static void draw(FILE *out, const TextBoard *board, bool brackets, const char *key) {
    const int size = board->size;
    if (size > MAX_DRAWN) {
        fputs("\nThe board is too large to show here; --format svg draws it.\n", out);
        return;
    }
    const int margin = width_of(size - 1), digits = max_int(board->digits, margin);
    const int fitting = (EXPLAIN_MAX_COLUMNS - margin - 1) / (digits + (brackets ? 2 : 1));
    const int parts = divide_up(size, fitting);
    const int columns = divide_up(size, parts);
    fprintf(out, "\n%s", key);
    for (int first = 0; first < size; first += columns)
        draw_columns(out, board, first, min_int(first + columns, size), digits, brackets);
}

static void write_trip(FILE *out, Trip trip) {
    fprintf(out, "from %d,%d to %d,%d on the %dx%d board", trip.from.row, trip.from.col,
            trip.to.row, trip.to.col, trip.size, trip.size);
}

/* Writes as many columns from `first` on as fit the width, and gives the one after them. */
static int write_columns(FILE *out, const LeapCounts *counts, const char *corner, int first) {
    const int size = counts->size;
    const int margin = max_int((int)strlen(corner), width_of(size - 1));
    int widths[EXPLAIN_MAX_COLUMNS];
    int count = 0;
    fprintf(out, "\n%*s", margin, corner);
    for (int used = margin; first + count < size; count++) {
        int largest = max_int(first + count, 10); /* 10 is as wide as -1 */
        for (int row = counts->first; row < size; row++)
            largest = max_int(largest, leap_count_at(counts, row, first + count));
        widths[count] = 1 + width_of(largest);
        used += widths[count];
        if (used > EXPLAIN_MAX_COLUMNS)
            break;
        fprintf(out, "%*d", widths[count], first + count);
    }
    for (int row = counts->first; row < size; row++) {
        fprintf(out, "\n%*d", margin, row);
        for (int i = 0; i < count; i++)
            fprintf(out, "%*d", widths[i], leap_count_at(counts, row, first + i));
    }
    putc('\n', out);
    return first + count;
}

static void write_counts(FILE *out, const LeapCounts *counts, const char *corner) {
    int parts = 0;
    for (int col = counts->first; col < counts->size; parts++)
        col = write_columns(out, counts, corner, col);
    if (parts > 1)
        fprintf(out, "\nThe table is cut into %d parts to fit%s.\n", parts,
                counts->size <= SVG_MAX_TABLE_SIZE ? "; --format svg draws it whole" : "");
}

static void write_table(FILE *out, const KnightTable *table) {
    fputs("The fewest leaps ", out);
    write_trip(out, table->trip);
    fputs("\nfor each (a,b)-knight; -1 means no way. --move A,B shows one knight's path.\n", out);
    write_counts(out, &table->counts, "a\\b");
    if (table->trip.size == 1)
        fputs("\nThe table is empty: a and b run from 1 to n-1.\n", out);
}

static void write_map(FILE *out, const KnightMap *map) {
    fprintf(out,
            "The fewest leaps of the (%d,%d)-knight from %d,%d\n"
            "to each square of the %dx%d board, by row and column; -1 means no way.\n",
            map->leap.a, map->leap.b, map->from.row, map->from.col, map->counts.size,
            map->counts.size);
    write_counts(out, &map->counts, "r\\c");
}

Phrase format_obstacle(const KnightPath *path, char gap) {
    const Trip trip = path->trip;
    const int g = gcd(path->leap.a, path->leap.b);
    if (path->obstacle == OBSTACLE_DIVISOR)
        return phrase("Every leap changes the row and the column by multiples of %d,%c"
                      "but the goal is %d rows and %d columns away.",
                      g, gap, abs(trip.to.row - trip.from.row), abs(trip.to.col - trip.from.col));
    if (path->obstacle == OBSTACLE_COLOUR && g == 1)
        return phrase(
            "Every leap keeps the colour of the square, and the goal has the other colour.");
    if (path->obstacle == OBSTACLE_COLOUR)
        return phrase("Every leap changes row + column by a multiple of %d,%c"
                      "and the way to the goal does not.",
                      2 * g, gap);
    if (path->reachable > 1)
        return phrase("The edges hold it back: it can reach only %d squares,%c"
                      "and the goal is not among them.",
                      path->reachable, gap);
    return phrase("Every leap from the start leaves the board.");
}

static void draw_distances(FILE *out, const KnightPath *path) {
    const int size = path->trip.size;
    TextBoard board = {.size = size};
    for (int i = 0; size <= MAX_DRAWN && i < size * size; i++) {
        const Square square = {i / size, i % size};
        const int leaps = knight_path_distance(path, square.row, square.col);
        if (leaps != GRID_UNREACHED)
            mark(&board, square, phrase("%d", leaps).text);
    }
    for (int i = 0; size <= MAX_DRAWN && i <= path->moves; i++)
        board.bracketed[path->squares[i].row][path->squares[i].col] = true;
    if (path->moves == GRID_UNREACHED)
        mark(&board, path->trip.to, "X");
    draw(out, &board, true,
         path->moves == GRID_UNREACHED
             ? "Leaps from the start to each square (X the goal, . out of reach):"
             : "Leaps from the start to each square ([ ] the path, . out of reach):");
}

static void write_path(FILE *out, const KnightPath *path) {
    fprintf(out, "The (%d,%d)-knight ", path->leap.a, path->leap.b);
    if (path->moves == GRID_UNREACHED)
        fputs("has no way\n", out);
    else
        fprintf(out, "needs %d leap%s\n", path->moves, plural(path->moves));
    write_trip(out, path->trip);
    fputs(path->moves > 0 ? ".\n\n" : ".\n", out);

    if (path->moves == GRID_UNREACHED)
        fprintf(out, "%s\n", format_obstacle(path, '\n').text);
    for (int i = 1; i <= path->moves; i++) {
        const Square from = path->squares[i - 1], to = path->squares[i];
        fprintf(out, "%*d. %d,%d -> %d,%d\n", 2 + width_of(path->moves), i, from.row, from.col,
                to.row, to.col);
    }
    draw_distances(out, path);
}

static void write_shorei(FILE *out, const BishopBoard *board) {
    const Enemies *const reachable = bishop_reachable(board);
    const Enemies *const unreachable = bishop_unreachable(board);
    fprintf(out,
            "Shorei: diagonal steps keep the bishop at %d,%d on its own colour,\n"
            "and %d %s on the other:\n\n",
            board->bishop.row, board->bishop.col, unreachable->count,
            unreachable->count == 1 ? "enemy stands" : "enemies stand");
    TextBoard text = {.size = board->size};
    const int listed = bishop_listed(unreachable);
    for (int i = 0; i < listed; i++) {
        const Square enemy = unreachable->squares[i];
        fprintf(out, "  %d,%d%s", enemy.row, enemy.col, i % 7 == 6 || i == listed - 1 ? "\n" : "");
        mark(&text, enemy, "X");
    }
    if (unreachable->count > listed)
        fprintf(out, "  and %d more\n", unreachable->count - listed);
    for (int i = 0; i < bishop_listed(reachable); i++)
        mark(&text, reachable->squares[i], "o");
    mark(&text, board->bishop, "B");
    draw(out, &text, false, "B the bishop, X enemies out of reach, o other enemies:");
}

static void write_captures(FILE *out, const BishopRoute *route) {
    fputs("\n  capture  square      leg     time\n", out);
    for (int i = 0; i < route->capture_count; i++) {
        const Square enemy = bishop_capture(route, i);
        const int time = route->capture_times[i];
        fprintf(out, "%9d  %d,%-*d %5d %8d\n", i + 1, enemy.row, 8 - width_of(enemy.row), enemy.col,
                i > 0 ? time - route->capture_times[i - 1] : time, time);
    }
    fputs("\nA leg takes the larger of its row and column differences.\n", out);
}

/* Piece 0 is the bishop, and piece k the enemy that it captures k-th. */
static void write_times(FILE *out, const Square *pieces, int count, int size) {
    const int width = 2 + max_int(2, width_of(size - 1));
    fprintf(out, "With these times between the pieces, you can add up any other order:\n\n    %*c",
            width, 'B');
    for (int to = 1; to < count; to++)
        fprintf(out, "%*d", width, to);
    for (int from = 0; from < count; from++) {
        fprintf(out, "\n%4s", from == 0 ? "B" : phrase("%d", from).text);
        for (int to = 0; to < count; to++)
            fprintf(out, "%*d", width, grid_chebyshev(pieces[from], pieces[to]));
    }
    putc('\n', out);
}

static void write_comparison(FILE *out, const BishopBoard *board, const BishopRoute *route) {
    Square pieces[1 + BISHOP_JUDGE_MAX_ENEMIES] = {board->bishop};
    bishop_list_captures(route, &pieces[1]);
    write_times(out, pieces, 1 + route->capture_count, board->size);

    const TimeRange greedy = nearest_first_times(board, route);
    if (greedy.least < greedy.most)
        fprintf(out,
                "\nAlways going to the nearest enemy takes %d to %d seconds,\ndepending on how you "
                "break ties.\n",
                greedy.least, greedy.most);
    else if (greedy.most > route->time)
        fprintf(out, "\nAlways going to the nearest enemy takes %d seconds, and not %d.\n",
                greedy.most, route->time);
}

static void write_route(FILE *out, const BishopBoard *board, const BishopRoute *route) {
    if (!route->capturable) {
        write_shorei(out, board);
        return;
    }
    fprintf(out, "Undertaker: the bishop at %d,%d captures %d %s in %d second%s.\n",
            board->bishop.row, board->bishop.col, route->capture_count,
            enemy_or_enemies(route->capture_count), route->time, plural(route->time));
    if (!bishop_is_proved(route))
        fprintf(out, "This route is unproved: the least time is between %d and %d.\n",
                route->lower_bound, route->time);
    else if (route->capture_count > 1)
        fputs("No other order of captures is faster.\n", out);
    if (route->capture_count > 0)
        write_captures(out, route);
    if (route->capture_count >= MIN_TO_COMPARE && route->capture_count <= BISHOP_JUDGE_MAX_ENEMIES)
        write_comparison(out, board, route);

    TextBoard text = {.size = board->size};
    for (int second = 1; second <= route->time; second++)
        mark(&text, route->path[second], "*");
    for (int i = 0; i < route->capture_count; i++)
        mark(&text, bishop_capture(route, i), phrase("%d", i + 1).text);
    mark(&text, board->bishop, "B");
    draw(out, &text, false, "B the bishop, 1 2 ... the captures, * squares on the way:");
}

const Format format_explain = {.name = "explain",
                               .is_prose = true,
                               .table = write_table,
                               .map = write_map,
                               .path = write_path,
                               .route = write_route};
