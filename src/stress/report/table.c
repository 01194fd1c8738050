#include "stress/report/table.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base.h"
#include "base/quote.h"
#include "base/text.h"
#include "format/format.h"
#include "grid.h"
#include "knight.h"
#include "stress/search/trial.h"

#define MAX_COLUMNS 100 /* of text */
#define MAX_ROWS_SHOWN 8
#define MAX_SIDE (KNIGHT_JUDGE_MAX_SIZE - 1)
#define MAX_DIGITS 11     /* that we show of a value, with its sign */
#define PATH_END_SHOWN 10 /* squares at each end of a long path, past the judge's sizes */

/* Rows of the given table, in which each wrong value has the right one after it. */
typedef struct {
    int side, rows;
    int numbers[MAX_ROWS_SHOWN]; /* a, of each row */
    char cells[MAX_ROWS_SHOWN][MAX_SIDE][2 * MAX_DIGITS];
    int widths[MAX_SIDE];
} Marked;

/* Of a large table, it takes only the first rows that have a wrong value. */
static void mark_rows(Marked *marked, Text right, Text given) {
    for (int a = 1; a <= marked->side && marked->rows < MAX_ROWS_SHOWN; a++) {
        bool is_shown = marked->side <= MAX_ROWS_SHOWN;
        for (int col = 0; col < marked->side; col++) {
            const Text wanted = text_take_word(&right), word = text_take_word(&given);
            char *const cell = marked->cells[marked->rows][col];
            is_shown = is_shown || !text_same(wanted, word);
            snprintf(cell, sizeof **marked->cells, text_same(wanted, word) ? "%.*s" : "%.*s[%.*s]",
                     min_int((int)word.length, MAX_DIGITS), word.bytes, (int)wanted.length,
                     wanted.bytes);
            marked->widths[col] = max_int(marked->widths[col], max_int((int)strlen(cell), 2));
        }
        if (is_shown)
            marked->numbers[marked->rows++] = a;
    }
}

typedef struct {
    int first, last;
} Columns;

/* Takes columns on both sides of one in turn, for as long as they fit. */
static Columns columns_around(const Marked *marked, int col) {
    Columns shown = {col, col};
    int room = MAX_COLUMNS - (int)strlen("a\\b ") - marked->widths[col];
    for (bool has_grown = true; has_grown;) {
        const bool right_fits =
            shown.last + 1 < marked->side && marked->widths[shown.last + 1] < room;
        if (right_fits)
            room -= 1 + marked->widths[++shown.last];
        const bool left_fits = shown.first > 0 && marked->widths[shown.first - 1] < room;
        if (left_fits)
            room -= 1 + marked->widths[--shown.first];
        has_grown = right_fits || left_fits;
    }
    return shown;
}

static void mark_table(FILE *out, const Trial *trial, int wrong_col) {
    Marked marked = {.side = trial->test.knight_size - 1};
    mark_rows(&marked, trial->right, verdict_answer(&trial->run));
    const Columns shown = columns_around(&marked, wrong_col);
    const bool is_whole = marked.rows == marked.side && shown.last - shown.first + 1 == marked.side;
    fprintf(out, "%s, with the right value in [ ] after each wrong one:\na\\b",
            is_whole ? "Your table" : "A part of your table");
    for (int col = shown.first; col <= shown.last; col++)
        fprintf(out, " %*d", marked.widths[col], col + 1);
    for (int row = 0; row < marked.rows; row++) {
        fprintf(out, "\n%3d", marked.numbers[row]);
        for (int col = shown.first; col <= shown.last; col++)
            fprintf(out, " %*s", marked.widths[col], marked.cells[row][col]);
    }
    putc('\n', out);
}

static void write_path(FILE *out, const KnightPath *path) {
    if (path->moves == GRID_UNREACHED) {
        fprintf(out, "%s\n", format_obstacle(path, '\n').text);
        return;
    }
    const bool is_whole = path->trip.size <= KNIGHT_JUDGE_MAX_SIZE;
    int width = fprintf(out, "A shortest path: 0,0");
    for (int i = 1; i <= path->moves; i++) {
        const bool is_shown = is_whole || i < PATH_END_SHOWN || i > path->moves - PATH_END_SHOWN;
        if (!is_shown && i > PATH_END_SHOWN)
            continue;
        const Phrase leap = is_shown
                                ? phrase(" > %d,%d", path->squares[i].row, path->squares[i].col)
                                : (Phrase){" > ..."};
        if (width + (int)strlen(leap.text) > MAX_COLUMNS)
            width = fprintf(out, "\n   ") - 1;
        width += fprintf(out, "%s", leap.text);
    }
    putc('\n', out);
}

void table_compare(const Report *report, const Comparison *found) {
    FILE *const out = report->out;
    const Trial *const trial = report->trial;
    const int n = trial->test.knight_size;
    const Leap leap = {1 + found->first_wrong / (n - 1), 1 + found->first_wrong % (n - 1)};
    const Text word = found->wrong_word;
    fprintf(out, "%d of %d values %s wrong.\n", found->wrong_count, found->right_count,
            found->wrong_count == 1 ? "is" : "are");
    if (n <= KNIGHT_JUDGE_MAX_SIZE)
        mark_table(out, trial, leap.b - 1);
    fprintf(out,
            "The first wrong pair is (a,b) = (%d,%d): your answer is %.*s, the right one %d.\n",
            leap.a, leap.b, min_int((int)word.length, MAX_DIGITS), word.bytes,
            leap_count_at(&trial->test.table.counts, leap.a, leap.b));
    KnightPath path;
    if (knight_path(trial->test.table.trip, leap, &path)) {
        write_path(out, &path);
        knight_path_free(&path);
    }
    fputs("To see it drawn:", out);
    quote_own_name(out, report->plan->self);
    fprintf(out, " knight %d --move %d,%d --format explain\n", n, leap.a, leap.b);
}
