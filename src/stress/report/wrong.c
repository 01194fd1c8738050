#include "stress/report/report.h"

#include <string.h>

#include "stress/plan/suggest.h"

#define MAX_WORD_SHOWN 40 /* bytes */
#define MAX_ROWS_SHOWN 8  /* of a table */
#define PATH_END_SHOWN 4  /* squares at each end of a long path */
#define LEGS_IN_A_LINE 5

void wrong_show(FILE *out, const char *heading, Text answer) {
    fprintf(out, "%s\n", heading);
    text_excerpt(out, answer, FAILURE_OUTPUT_LINES, ASCII_LETTERS);
    if (text_starts_with(answer, TEXT_UTF8_MARK) || text_starts_with(answer, "\xFF\xFE"))
        fputs("The bytes at the start are a byte-order mark. Write the text without one.\n", out);
}

static void quote(FILE *out, const char *before, Text word, const char *after) {
    fprintf(out, "%s'", before);
    word.length = word.length < MAX_WORD_SHOWN ? word.length : MAX_WORD_SHOWN;
    text_write(out, word, ASCII_LETTERS);
    fprintf(out, "'%s\n", after);
}

/* The size whose table the output is, or 0. */
static int size_of_table(Text output, int count) {
    int n = 1;
    while ((n - 1) * (n - 1) < count)
        n++;
    KnightTable table;
    if ((n - 1) * (n - 1) != count || n > 2 * KNIGHT_JUDGE_MAX_SIZE ||
        !knight_table(knight_corner_trip(n), (Workers){0}, (Observer){0}, &table))
        return 0;
    bool same = true;
    for (int i = 0; i < count; i++) {
        const int leaps = leap_count_at(&table.counts, 1 + i / (n - 1), 1 + i % (n - 1));
        same = same && strtol(text_take_word(&output).bytes, NULL, 10) == leaps;
    }
    knight_table_free(&table);
    return same ? n : 0;
}

/* The given table, in which each wrong value has the right one after it. Of a large one, only the
 * first rows that have a wrong value. */
static void mark_table(FILE *out, Text right, Text given, int side) {
    enum { MOST = KNIGHT_JUDGE_MAX_SIZE - 1, DIGITS = 11 };
    char cells[MAX_ROWS_SHOWN][MOST][2 * DIGITS];
    int numbers[MAX_ROWS_SHOWN], rows = 0, widths[MOST] = {0};
    for (int a = 1; a <= side && rows < MAX_ROWS_SHOWN; a++) {
        bool is_shown = side <= MAX_ROWS_SHOWN;
        for (int col = 0; col < side; col++) {
            const Text wanted = text_take_word(&right), word = text_take_word(&given);
            char *const cell = cells[rows][col];
            is_shown = is_shown || !text_same(wanted, word);
            snprintf(cell, sizeof **cells, text_same(wanted, word) ? "%.*s" : "%.*s[%.*s]",
                     min_int((int)word.length, DIGITS), word.bytes, (int)wanted.length,
                     wanted.bytes);
            widths[col] = max_int(widths[col], max_int((int)strlen(cell), 2));
        }
        if (is_shown)
            numbers[rows++] = a;
    }
    fprintf(out, "%s, with the right value in [ ] after each wrong one:\na\\b",
            rows < side ? "Rows of your table" : "Your table");
    for (int col = 0; col < side; col++)
        fprintf(out, " %*d", widths[col], col + 1);
    for (int row = 0; row < rows; row++) {
        fprintf(out, "\n%3d", numbers[row]);
        for (int col = 0; col < side; col++)
            fprintf(out, " %*s", widths[col], cells[row][col]);
    }
    putc('\n', out);
}

static void write_path(FILE *out, const KnightPath *path) {
    if (path->moves == GRID_UNREACHED) {
        fprintf(out, "%s\n", format_obstacle(path, '\n').text);
        return;
    }
    fputs("A shortest path: 0,0", out);
    for (int i = 1; i <= path->moves; i++) {
        if (i < PATH_END_SHOWN || i > path->moves - PATH_END_SHOWN)
            fprintf(out, " > %d,%d", path->squares[i].row, path->squares[i].col);
        else if (i == PATH_END_SHOWN)
            fputs(" > ...", out);
    }
    putc('\n', out);
}

static void explain_values(const Report *report, const Comparison *found) {
    FILE *const out = report->out;
    const Trial *const trial = report->trial;
    const int n = trial->test.board.size;
    const Leap leap = {1 + found->first_wrong / (n - 1), 1 + found->first_wrong % (n - 1)};
    const Text word = found->wrong_word;
    fprintf(out, "%d of %d values %s wrong.\n", found->wrong_count, found->right_count,
            found->wrong_count == 1 ? "is" : "are");
    if (n <= KNIGHT_JUDGE_MAX_SIZE)
        mark_table(out, trial->right, verdict_answer(&trial->run), n - 1);
    fprintf(out,
            "The first wrong pair is (a,b) = (%d,%d): your answer is %.*s, the right one %d.\n",
            leap.a, leap.b, min_int((int)word.length, MAX_WORD_SHOWN), word.bytes,
            leap_count_at(&trial->test.table.counts, leap.a, leap.b));
    KnightPath path;
    if (knight_path(trial->test.table.trip, leap, &path)) {
        write_path(out, &path);
        knight_path_free(&path);
    }
    fputs("To see it drawn:", out);
    suggest_self(out, report->plan);
    fprintf(out, " knight %d --move %d,%d --format explain\n", n, leap.a, leap.b);
}

static void explain_table(const Report *report, const Comparison *found) {
    FILE *const out = report->out;
    const Text answer = verdict_answer(&report->trial->run);
    if (found->no_integer.length > 0) {
        quote(out, "", found->no_integer, " is not an integer. A judge wants only the values.");
    } else if (found->given_count != found->right_count) {
        fprintf(out, "Your output has %d value%s, where n = %d needs %d.\n", found->given_count,
                plural(found->given_count), report->trial->test.board.size, found->right_count);
        const int size = size_of_table(answer, found->given_count);
        if (size > 0)
            fprintf(out, "It is the table for n = %d. Does your program read n?\n", size);
    } else {
        explain_values(report, found);
        return;
    }
    wrong_show(out, "Your output starts:", answer);
}

/* A short answer goes on the heading's line. */
static void show_answer(FILE *out, const char *heading, Text answer) {
    if (answer.length > MAX_WORD_SHOWN || text_starts_with(answer, TEXT_UTF8_MARK)) {
        wrong_show(out, heading, answer);
        return;
    }
    fprintf(out, "%-13s", heading);
    for (Text word = text_take_word(&answer); word.length > 0; word = text_take_word(&answer)) {
        putc(' ', out);
        text_write(out, word, ASCII_LETTERS);
    }
    putc('\n', out);
}

static void write_route(FILE *out, const Case *test, Text answer) {
    const BishopRoute *const route = &test->route;
    fprintf(out, "A best route, as row,column from 0, with the seconds so far:\n    %d,%d",
            test->board.bishop.row, test->board.bishop.col);
    for (int i = 0; i < route->capture_count; i++)
        fprintf(out, "%s > %d,%d (%d)", i > 0 && i % LEGS_IN_A_LINE == 0 ? "\n   " : "",
                bishop_capture(route, i).row, bishop_capture(route, i).col,
                route->capture_times[i]);
    putc('\n', out);
    const TimeRange nearest = format_nearest_first(&test->board, route);
    text_take_word(&answer);
    const long given = strtol(phrase("%.*s", (int)answer.length, answer.bytes).text, NULL, 10);
    if (given > route->time && (given == nearest.least || given == nearest.most))
        fputs("Always going to the nearest enemy gives your answer, and is not always best.\n",
              out);
}

static void explain_route(const Report *report) {
    FILE *const out = report->out;
    const Case *const test = &report->trial->test;
    const Text answer = verdict_answer(&report->trial->run);
    const int enemies = bishop_enemy_count(&test->board);
    show_answer(out, "Your answer:", answer);
    show_answer(out, "Right answer:", report->trial->right);
    if (!test->route.capturable) {
        const Square enemy = bishop_unreachable(&test->board)->squares[0];
        fprintf(out,
                "The bishop at %d,%d keeps its colour, and the enemy at %d,%d has the other.\n",
                test->board.bishop.row, test->board.bishop.col, enemy.row, enemy.col);
    } else if (enemies == 0) {
        fputs("With no enemy, there is nothing to capture, and that takes 0 seconds.\n", out);
    } else if (enemies <= BISHOP_JUDGE_MAX_ENEMIES) {
        write_route(out, test, answer);
    }
    fputs("To see it drawn:", out);
    suggest_self(out, report->plan);
    fputs(" bishop --format explain", out);
    suggest_word(out, report->saved);
    putc('\n', out);
}

/* Whether the lines of the right answer all come in the given one, in their order. */
static bool is_among_lines(Text right, Text given) {
    while (right.length > 0 && given.length > 0) {
        Text after_line = right;
        const Text wanted = text_trim_end(text_take_line(&after_line));
        if (text_same(wanted, text_trim_end(text_take_line(&given))))
            right = after_line;
    }
    return right.length == 0;
}

/* Says so if the answer may have gone to the output that was not judged. */
static void explain_outputs(const Report *report, const Comparison *found) {
    const Run *const run = &report->trial->run;
    const bool has_printed = text_trim_end(run->output).length > 0;
    if (run->output_file.length > 0 && has_printed)
        wrong_show(
            report->out,
            "We judged the file OUTPUT_PATH, because your program wrote to it. So we did not\n"
            "judge its standard output, which starts:",
            run->output);
    else if (run->output_file.length == 0 && found->given_count != found->right_count &&
             text_has(report->source->text, "OUTPUT_PATH"))
        fputs("Your source uses OUTPUT_PATH, but that file stayed empty, so we judged standard\n"
              "output. Flush or close the writer before the program ends.\n",
              report->out);
    else if (found->given_count == 0 && run->errors.length > 0)
        fputs("Your program gave no output at all. Its standard error may say why.\n", report->out);
    else if (found->given_count == 0)
        fputs("Your program gave no output at all. Does it flush its output? Is the solution in\n"
              "a function that nothing calls? Or does it write to a file of its own?\n",
              report->out);
}

void wrong_explain(const Report *report) {
    const Trial *const trial = report->trial;
    const Text answer = verdict_answer(&trial->run);
    const Comparison found = verdict_compare(trial->right, answer);
    explain_outputs(report, &found);
    if (found.given_count == 0)
        return;
    if (is_among_lines(trial->right, answer)) {
        fputs("The right answer is there, among other lines. A judge takes those as part of the\n"
              "answer. Lines for debugging belong on standard error, which we show.\n",
              report->out);
        wrong_show(report->out, "Your output starts:", answer);
        return;
    }
    if (found.wrong_count == 0 && found.surplus.length > 0)
        quote(report->out, "The answer is right, but ", found.surplus, " follows its last value.");
    if (trial->test.mode == MODE_BISHOP)
        explain_route(report);
    else
        explain_table(report, &found);
}
