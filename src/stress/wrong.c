#include "stress/failure.h"

#include <string.h>

#define MAX_WORD_SHOWN 40 /* bytes */

void wrong_show(FILE *out, const char *heading, Text answer) {
    fprintf(out, "%s\n", heading);
    text_excerpt(out, answer, TEXT_EXCERPT_LINES, ASCII_LETTERS);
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

/* The given table, in which each wrong value has the right one after it. */
static void mark_table(FILE *out, Text right, Text given, int side) {
    enum { MOST = KNIGHT_JUDGE_MAX_SIZE - 1, DIGITS = 11 };
    char cells[MOST][MOST][2 * DIGITS];
    int widths[MOST] = {0};
    for (int i = 0; i < side * side; i++) {
        const Text wanted = text_take_word(&right), word = text_take_word(&given);
        char *const cell = cells[i / side][i % side];
        snprintf(cell, sizeof **cells, text_same(wanted, word) ? "%.*s" : "%.*s[%.*s]",
                 min_int((int)word.length, DIGITS), word.bytes, (int)wanted.length, wanted.bytes);
        widths[i % side] = max_int(widths[i % side], max_int((int)strlen(cell), 2));
    }
    fputs("Your table, with the right value in [ ] after each wrong one:\n\na\\b", out);
    for (int col = 0; col < side; col++)
        fprintf(out, " %*d", widths[col], col + 1);
    for (int row = 0; row < side; row++) {
        fprintf(out, "\n%3d", row + 1);
        for (int col = 0; col < side; col++)
            fprintf(out, " %*s", widths[col], cells[row][col]);
    }
    fputs("\n\n", out);
}

static void explain_values(FILE *out, const Trial *trial, const Comparison *found) {
    const int n = trial->test.board.size;
    fprintf(out, "%d of %d values %s wrong.\n", found->wrong_count, found->right_count,
            found->wrong_count == 1 ? "is" : "are");
    if (n <= KNIGHT_JUDGE_MAX_SIZE)
        mark_table(out, trial->right, verdict_answer(&trial->run), n - 1);

    const Leap leap = {1 + found->first_wrong / (n - 1), 1 + found->first_wrong % (n - 1)};
    const Text word = found->wrong_word;
    fprintf(out,
            "The first wrong pair is (a,b) = (%d,%d): your answer is %.*s, the right one %d.\n",
            leap.a, leap.b, min_int((int)word.length, MAX_WORD_SHOWN), word.bytes,
            leap_count_at(&trial->test.table.counts, leap.a, leap.b));
    KnightPath path;
    if (knight_path(trial->test.table.trip, leap, &path)) {
        putc('\n', out);
        format_explain.path(out, &path);
        knight_path_free(&path);
    }
}

static void explain_table(FILE *out, const Trial *trial, const Comparison *found) {
    if (found->no_integer.length > 0) {
        quote(out, "", found->no_integer, " is not an integer. A judge wants only the values.");
    } else if (found->given_count != found->right_count) {
        fprintf(out, "Your output has %d value%s, where n = %d needs %d.\n", found->given_count,
                plural(found->given_count), trial->test.board.size, found->right_count);
        const int size = size_of_table(verdict_answer(&trial->run), found->given_count);
        if (size > 0)
            fprintf(out, "It is the table for n = %d. Does your program read n?\n", size);
    } else {
        explain_values(out, trial, found);
        return;
    }
    wrong_show(out, "Your output starts:", verdict_answer(&trial->run));
}

/* Says so if the answer may have gone to the output that was not judged. False if nothing is left
 * to say about the one that was. */
static bool explain_outputs(FILE *out, const Run *run, const Comparison *found, bool names_file) {
    Text printed = run->output;
    const bool has_printed = text_take_word(&printed).length > 0;
    if (run->output_file.length > 0 && has_printed) {
        wrong_show(
            out,
            "We judged the file OUTPUT_PATH, because your program wrote to it. So we did not\n"
            "judge its standard output, which starts:",
            run->output);
    } else if (run->output_file.length == 0 && names_file) {
        fputs("Your source uses OUTPUT_PATH, but that file stayed empty. Flush or close the\n"
              "writer before the program ends.\n",
              out);
        if (found->given_count != found->right_count && has_printed)
            wrong_show(out, "So we judged its standard output, which starts:", run->output);
        return found->given_count == found->right_count;
    } else if (found->given_count == 0) {
        fputs("Your program gave no output at all. Is the solution in a function that nothing\n"
              "calls? Or does it use local files, in place of standard input and output?\n",
              out);
    }
    return true;
}

void wrong_explain(FILE *out, const Trial *trial, const Source *source) {
    const Text answer = verdict_answer(&trial->run);
    const Comparison found = verdict_compare(trial->right, answer);
    if (trial->run.program.checked)
        fputs("Only the build with sanitizers fails. Look for a variable without a first value.\n",
              out);
    if (!explain_outputs(out, &trial->run, &found, source->names_output_path))
        return;
    if (found.wrong_count == 0 && found.surplus.length > 0)
        quote(out, "The answer is right, but ", found.surplus, " follows its last value.");
    if (trial->test.mode == MODE_BISHOP || found.given_count == 0)
        wrong_show(out, "Your answer:", answer);
    else
        explain_table(out, trial, &found);
}
