#include "stress/report/wrong.h"

#include <stdbool.h>
#include <stdio.h>

#include "base.h"
#include "base/quote.h"
#include "base/text.h"
#include "bishop.h"
#include "grid.h"
#include "puzzle/case.h"
#include "puzzle/mode.h"
#include "stress/report/table.h"
#include "stress/run/runner.h"
#include "stress/search/place.h"
#include "stress/search/trial.h"
#include "stress/search/verdict.h"

#define MAX_WORD_SHOWN 40 /* bytes */
#define OUTPUT_LINES 6    /* that we show */
#define LEGS_IN_A_LINE 5

static void show_start(FILE *out, const char *heading, Text answer) {
    fprintf(out, "%s\n", heading);
    text_excerpt(out, answer, OUTPUT_LINES, ASCII_LETTERS);
    if (text_starts_with(answer, TEXT_UTF8_MARK) || text_starts_with(answer, "\xFF\xFE"))
        fputs("The bytes at the start are a byte-order mark. Write the text without one.\n", out);
}

static void quote(FILE *out, const char *before, Text word, const char *after) {
    fprintf(out, "%s'", before);
    word.length = word.length < MAX_WORD_SHOWN ? word.length : MAX_WORD_SHOWN;
    text_write(out, word, ASCII_LETTERS);
    fprintf(out, "'%s\n", after);
}

static void explain_table(const Report *report, const Comparison *found) {
    FILE *const out = report->out;
    const Text answer = verdict_answer(&report->trial->run);
    if (found->no_integer.length > 0) {
        quote(out, "", found->no_integer, " is not an integer. A judge wants only the values.");
    } else if (found->given_count != found->right_count) {
        fprintf(out, "Your output has %d value%s, where n = %d needs %d.\n", found->given_count,
                plural(found->given_count), report->trial->test.knight_size, found->right_count);
    } else {
        table_compare(report, found);
        return;
    }
    show_start(out, "Your output starts:", answer);
}

/* A short answer goes on the heading's line. */
static void show_answer(FILE *out, const char *heading, Text answer) {
    if (answer.length > MAX_WORD_SHOWN || text_starts_with(answer, TEXT_UTF8_MARK)) {
        show_start(out, heading, answer);
        return;
    }
    fprintf(out, "%-13s%s", heading, text_trim_end(answer).length == 0 ? " (nothing)" : "");
    for (Text word = text_take_word(&answer); word.length > 0; word = text_take_word(&answer)) {
        putc(' ', out);
        text_write(out, word, ASCII_LETTERS);
    }
    putc('\n', out);
}

static void show_answers(FILE *out, const Trial *trial) {
    show_answer(out, "Your answer:", verdict_answer(&trial->run));
    show_answer(out, "Right answer:", trial->right);
}

static void write_route(FILE *out, const Case *test) {
    const BishopRoute *const route = &test->route;
    fprintf(out, "A best route, as row,column from 0, with the seconds so far:\n    %d,%d",
            test->board.bishop.row, test->board.bishop.col);
    for (int i = 0; i < route->capture_count; i++)
        fprintf(out, "%s > %d,%d (%d)", i > 0 && i % LEGS_IN_A_LINE == 0 ? "\n   " : "",
                bishop_capture(route, i).row, bishop_capture(route, i).col,
                route->capture_times[i]);
    putc('\n', out);
}

static void explain_route(const Report *report) {
    FILE *const out = report->out;
    const Case *const test = &report->trial->test;
    const int enemies = case_enemy_count(test);
    show_answers(out, report->trial);
    if (!test->route.capturable) {
        const Square enemy = bishop_unreachable(&test->board)->squares[0];
        fprintf(out,
                "The bishop at %d,%d keeps its colour, and the enemy at %d,%d has the other.\n",
                test->board.bishop.row, test->board.bishop.col, enemy.row, enemy.col);
    } else if (enemies == 0) {
        fputs("With no enemy, there is nothing to capture, and that takes 0 seconds.\n", out);
    } else if (enemies <= BISHOP_JUDGE_MAX_ENEMIES) {
        write_route(out, test);
    }
    fputs("To see it drawn:", out);
    quote_own_name(out, report->plan->self);
    fputs(" bishop --format explain", out);
    quote_path(out, report->saved);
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

static void explain_wrong_answer(const Report *report, const Comparison *found) {
    FILE *const out = report->out;
    const Trial *const trial = report->trial;
    const Text answer = verdict_answer(&trial->run);
    if (trial->run.output_file.length > 0 && text_trim_end(trial->run.output).length > 0) {
        show_start(
            out,
            "We judged the file OUTPUT_PATH, because your program wrote to it. So we did not\n"
            "judge its standard output, which starts:",
            trial->run.output);
    } else if (found->given_count == 0) {
        fputs("We found no answer on standard output or in OUTPUT_PATH.\n", out);
        const bool has_trace = place_of_crash(report->source, &trial->run) > 0; /* as in a thread */
        if (!report->had_output && !has_trace)
            fputs("A writer holds its text back until you flush or close it.\n", out);
    }
    if (is_among_lines(trial->right, answer)) {
        show_start(out,
                   "The right answer is there, but among other lines. Your output starts:", answer);
        return;
    }
    if (found->wrong_count == 0 && found->surplus.length > 0)
        quote(out, "The answer is right, but ", found->surplus, " follows its last value.");
    if (trial->test.mode == MODE_BISHOP)
        explain_route(report);
    else if (found->given_count > 0)
        explain_table(report, found);
}

/* What a run had written when it broke off. */
static void compare_unfinished(FILE *out, const Trial *trial, const Comparison *found) {
    if (found->wrong_count == 0 && found->given_count == found->right_count)
        fputs("Its answer is right.\n", out);
    else if (trial->test.mode == MODE_BISHOP)
        show_answers(out, trial);
    else
        fprintf(out, "Its output has %d of the %d values.\n", found->given_count,
                found->right_count);
}

static void compare_output(const Report *report) {
    const Trial *const trial = report->trial;
    const Text answer = verdict_answer(&trial->run);
    const bool was_stopped = trial->verdict == VERDICT_TIME_OUT ||
                             trial->verdict == VERDICT_MEMORY ||
                             (trial->verdict == VERDICT_FINDING &&
                              (trial->run.state != RUN_ENDED || trial->run.process.status != 0));
    if (was_stopped)
        return;
    putc('\n', report->out);
    if (trial->verdict == VERDICT_ENDLESS) {
        show_start(report->out, "Your output starts:", answer);
        return;
    }
    const Comparison found = verdict_compare(trial->right, answer);
    if (trial->verdict == VERDICT_WRONG)
        explain_wrong_answer(report, &found);
    else
        compare_unfinished(report->out, trial, &found);
}

/* A run with checks that has broken off does not show what the user's program would write. */
void wrong_compare(const Report *report, const Diagnosis *diagnosis) {
    if (report->trial->run.program.checks == 0 || report->trial->verdict == VERDICT_WRONG) {
        compare_output(report);
        return;
    }
    Report plain = *report;
    plain.trial = diagnosis->other_build;
    if (plain.trial == NULL)
        return;
    if (verdict_passes(plain.trial->verdict)) {
        fputs("\nWithout the checks, your program gives the right answer here.\n", report->out);
        return;
    }
    fprintf(report->out, "\nWithout the checks, the verdict here is: %s.\n",
            verdict_name(plain.trial->verdict));
    compare_output(&plain);
}
