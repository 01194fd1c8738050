/* Answers with their reasons, as text for a terminal. */
#include <string.h>

#include "base/macros.h"
#include "base/plural.h"
#include "format/format.h"

/* A cell takes at least three columns on any board that is too large for this. */
#define MAX_DRAWN KNIGHT_MAX_MAP_SIZE
_Static_assert(3 + 3 * (MAX_DRAWN + 1) > EXPLAIN_MAX_COLUMNS, "every board that fits has a map");

static int width_of(int number) {
    return snprintf(NULL, 0, "%d", number);
}

typedef struct {
    int size;
    struct {
        int number; /* shown if `sign` is 0 */
        char sign;
        bool bracketed;
    } cells[MAX_DRAWN][MAX_DRAWN];
} TextBoard;

/* Marks a square, unless the board is too large to be drawn. */
static void mark(TextBoard *board, Square square, char sign, int number) {
    if (board->size <= MAX_DRAWN) {
        board->cells[square.row][square.col].sign = sign;
        board->cells[square.row][square.col].number = number;
    }
}

static void clear(TextBoard *board, int size) {
    *board = (TextBoard){.size = size};
    for (int i = 0; i < MAX_DRAWN * MAX_DRAWN; i++)
        mark(board, (Square){i / MAX_DRAWN, i % MAX_DRAWN}, '.', 0);
}

/* Cells have `digits` columns, a space or bracket before them, and with `brackets` one after. */
static void draw(FILE *out, const TextBoard *board, int digits, bool brackets, const char *key) {
    const int size = board->size;
    const int margin = width_of(size - 1);
    digits = max_int(digits, margin);
    if (margin + 1 + size * (1 + digits + brackets) > EXPLAIN_MAX_COLUMNS) {
        fprintf(out, "\nThe board is wider than %d columns; --format svg draws it.\n",
                EXPLAIN_MAX_COLUMNS);
        return;
    }
    fprintf(out, "\n%s\n%*s ", key, margin, "");
    for (int col = 0; col < size; col++)
        fprintf(out, "%*d", 1 + digits + (brackets && col > 0), col);
    for (int row = 0; row < size; row++) {
        fprintf(out, "\n%*d ", margin, row);
        for (int col = 0; col < size; col++) {
            const bool bracketed = board->cells[row][col].bracketed;
            putc(bracketed ? '[' : ' ', out);
            if (board->cells[row][col].sign != 0)
                fprintf(out, "%*c", digits, board->cells[row][col].sign);
            else
                fprintf(out, "%*d", digits, board->cells[row][col].number);
            if (bracketed || (brackets && col < size - 1))
                putc(bracketed ? ']' : ' ', out);
        }
    }
    putc('\n', out);
}

static void write_trip(FILE *out, Trip trip) {
    fprintf(out, "from %d,%d to %d,%d on the %dx%d board", trip.from.row, trip.from.col,
            trip.to.row, trip.to.col, trip.size, trip.size);
}

/* Writes as many columns from b = first on as fit the width, and gives the b after them. */
static int write_columns(FILE *out, const KnightTable *table, int first) {
    const int size = table->trip.size;
    const int margin = max_int((int)strlen("a\\b"), width_of(size - 1));
    int widths[EXPLAIN_MAX_COLUMNS];
    int count = 0;
    fprintf(out, "\n%*s", margin, "a\\b");
    for (int used = margin; first + count < size; count++) {
        int largest = max_int(first + count, 10); /* 10 is as wide as -1 */
        for (int a = 1; a < size; a++)
            largest = max_int(largest, knight_table_at(table, a, first + count));
        widths[count] = 1 + width_of(largest);
        used += widths[count];
        if (used > EXPLAIN_MAX_COLUMNS)
            break;
        fprintf(out, "%*d", widths[count], first + count);
    }
    for (int a = 1; a < size; a++) {
        fprintf(out, "\n%*d", margin, a);
        for (int i = 0; i < count; i++)
            fprintf(out, "%*d", widths[i], knight_table_at(table, a, first + i));
    }
    putc('\n', out);
    return first + count;
}

static void write_table(FILE *out, const KnightTable *table) {
    fputs("The fewest leaps ", out);
    write_trip(out, table->trip);
    fputs("\nfor each (a,b)-knight; -1 means no way. --move A,B shows one knight's path.\n", out);
    int parts = 0;
    for (int b = 1; b < table->trip.size; parts++)
        b = write_columns(out, table, b);
    if (parts == 0)
        fputs("\nThe table is empty: a and b run from 1 to n-1.\n", out);
    if (parts > 1)
        fprintf(out, "\nThe table is cut into %d parts to fit; --format svg draws it whole.\n",
                parts);
}

static void write_obstacle(FILE *out, const KnightPath *path) {
    const int g = gcd(path->leap.a, path->leap.b);
    if (path->obstacle == OBSTACLE_DIVISOR) {
        fprintf(out,
                "Every leap changes the row and the column by multiples of %d,\n"
                "but the goal is %d rows and %d columns away.\n",
                g, abs(path->trip.to.row - path->trip.from.row),
                abs(path->trip.to.col - path->trip.from.col));
    } else if (path->obstacle == OBSTACLE_COLOUR && g == 1) {
        fputs("Every leap keeps the colour of the square, and the goal has the other colour.\n",
              out);
    } else if (path->obstacle == OBSTACLE_COLOUR) {
        fprintf(out,
                "Every leap changes row + column by a multiple of %d,\n"
                "and the way to the goal does not.\n",
                2 * g);
    } else if (path->reachable == 1) {
        fputs("Every leap from the start leaves the board.\n", out);
    } else {
        fprintf(out,
                "The edges hem it in: it can stand on only %d squares,\n"
                "and the goal is not among them.\n",
                path->reachable);
    }
}

static void draw_distances(FILE *out, const KnightPath *path) {
    const int size = path->trip.size;
    TextBoard board;
    clear(&board, size);
    int farthest = 0;
    for (int i = 0; size <= MAX_DRAWN && i < size * size; i++) {
        const int distance = path->map[i / size][i % size];
        farthest = max_int(farthest, distance);
        mark(&board, (Square){i / size, i % size}, distance == GRID_UNREACHED ? '.' : 0, distance);
    }
    for (int i = 0; size <= MAX_DRAWN && i <= path->moves; i++)
        board.cells[path->squares[i].row][path->squares[i].col].bracketed = true;
    if (path->moves == GRID_UNREACHED)
        mark(&board, path->trip.to, 'X', 0);
    draw(out, &board, width_of(farthest), true,
         path->moves == GRID_UNREACHED
             ? "Leaps from the start to each square (X the goal, . out of reach):"
             : "Leaps from the start to each square ([ ] the path, . out of reach):");
}

static void write_path(FILE *out, const KnightPath *path) {
    fprintf(out, "The (%d,%d)-knight ", path->leap.a, path->leap.b);
    if (path->moves == GRID_UNREACHED)
        fputs("has no way ", out);
    else
        fprintf(out, "needs %d leap%s ", path->moves, plural(path->moves));
    write_trip(out, path->trip);
    fputs(path->moves > 0 ? ".\n\n" : ".\n", out);

    if (path->moves == GRID_UNREACHED)
        write_obstacle(out, path);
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
    TextBoard text;
    clear(&text, board->size);
    const int listed = bishop_listed(unreachable);
    for (int i = 0; i < listed; i++) {
        const Square enemy = unreachable->squares[i];
        fprintf(out, "  %d,%d%s", enemy.row, enemy.col, i % 7 == 6 || i == listed - 1 ? "\n" : "");
        mark(&text, enemy, 'X', 0);
    }
    if (unreachable->count > listed)
        fprintf(out, "  and %d more\n", unreachable->count - listed);
    for (int i = 0; i < bishop_listed(reachable); i++)
        mark(&text, reachable->squares[i], 'o', 0);
    mark(&text, board->bishop, 'B', 0);
    draw(out, &text, 1, false, "B the bishop, X enemies out of reach, o other enemies:");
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

static void write_route(FILE *out, const BishopBoard *board, const BishopRoute *route) {
    if (!route->capturable) {
        write_shorei(out, board);
        return;
    }
    fprintf(out, "Undertaker: the bishop at %d,%d captures %d %s in %d second%s.\n",
            board->bishop.row, board->bishop.col, route->capture_count,
            route->capture_count == 1 ? "enemy" : "enemies", route->time, plural(route->time));
    if (!bishop_is_proved(route))
        fprintf(out, "This route is unproved: the least time is between %d and %d.\n",
                route->lower_bound, route->time);
    else if (route->capture_count > 1)
        fputs("No other order of captures is faster.\n", out);
    if (route->capture_count > 0)
        write_captures(out, route);

    TextBoard text;
    clear(&text, board->size);
    for (int second = 1; second <= route->time; second++)
        mark(&text, route->path[second], '*', 0);
    for (int i = 0; i < route->capture_count; i++)
        mark(&text, bishop_capture(route, i), 0, i + 1);
    mark(&text, board->bishop, 'B', 0);
    draw(out, &text, width_of(route->capture_count), false,
         "B the bishop, 1 2 ... the captures, * squares on the way:");
}

const Format format_explain = {"explain", "\n", write_table, write_path, write_route};
