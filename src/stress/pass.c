/* The report on a pass, which says what was checked and no more. */
#include "stress/trial.h"

#define MAX_LINE_SHOWN 150 /* bytes */

static void note_layout(Summary *summary, const Trial *trial) {
    const int line = trial_compare(trial->right, trial->output).layout_line;
    Text right_rest = trial->right, given_rest = trial->output, right = {0}, given = {0};
    for (int i = 0; i < line; i++) {
        right = text_take_line(&right_rest);
        given = text_take_line(&given_rest);
    }
    snprintf(summary->layout, sizeof summary->layout,
             "line %d of case %d, %s\nyours: \"%.*s\"\nright: \"%.*s\"", line, trial->test.number,
             trial->test.name, min_int((int)given.length, MAX_LINE_SHOWN), given.bytes,
             min_int((int)right.length, MAX_LINE_SHOWN), right.bytes);
}

void report_count_pass(Summary *summary, const Trial *trial) {
    if (summary->passed++ == 0 || trial->process.seconds > summary->seconds) {
        summary->seconds = trial->process.seconds;
        snprintf(summary->slowest, sizeof summary->slowest, "case %d, %s", trial->test.number,
                 trial->test.name);
    }
    if (trial->process.megabytes > summary->megabytes)
        summary->megabytes = trial->process.megabytes;
    if (trial->verdict == VERDICT_LAYOUT && summary->layout[0] == '\0')
        note_layout(summary, trial);
    summary->used_output_path = summary->used_output_path || trial->used_output_path;
}

static void write_cases(FILE *out, const Pass *pass) {
    const int count = pass->plain.passed;
    const bool other_layout = pass->plain.layout[0] != '\0';
    fprintf(out, "%s%d case%s %s.\n", count == 1 ? "" : "All ", count, plural(count),
            other_layout ? "had the right values, but a judge may reject their layout" : "passed");
    if (other_layout) {
        fputs("The first difference:\n", out);
        text_excerpt(out, text_of(pass->plain.layout), 3, ANY_LETTERS);
    }
    if (pass->designed == 0)
        fputs("Only your own inputs were tried.\n", out);
    else if (count < pass->designed)
        fprintf(out, "That is only a part of the %d designed cases.\n", pass->designed);
    else if (pass->mode == MODE_KNIGHT)
        fputs("That is every input that the judge can give.\n", out);
    else
        fprintf(out, "That is %d designed boards and %d random ones; the judge may have others.\n",
                pass->designed, count - pass->designed);
}

static void write_checks(FILE *out, const Pass *pass) {
    const int count = pass->checked.passed;
    if (pass->checks == CHECKS_NOT_FOR_THIS)
        fputs("No sanitizers were added; that takes a C or C++ source file.\n", out);
    else if (pass->checks == CHECKS_ABSENT || count == 0)
        fputs("No sanitizers ran, as they do not work here: undefined behaviour may go unseen.\n",
              out);
    else if (pass->checks == CHECKS_TRAPS)
        fprintf(out, "Weaker checks (UBSan's traps, no ASan) found nothing on %d case%s.\n", count,
                plural(count));
    else
        fprintf(out, "The sanitizers (ASan and UBSan) found nothing on %d case%s.\n", count,
                plural(count));
    if (count > 0 && count < pass->to_check)
        fprintf(out, "They left out %d more, as that build did not finish one.\n",
                pass->to_check - count);
}

void report_pass(FILE *out, const Pass *pass) {
    write_cases(out, pass);
    write_checks(out, pass);
    text_line(out, "The slowest was %s: %.3f s.", pass->plain.slowest, pass->plain.seconds);
    if (pass->plain.megabytes > 0)
        fprintf(out, "The peak memory was %.0f MB.\n", pass->plain.megabytes);
    fputs("We check answers, and do not know the judge's limits on time and memory.\n", out);
    if (pass->mode == MODE_BISHOP && pass->plain.used_output_path)
        fputs("Note: the answers went to OUTPUT_PATH, but Baekjoon reads only standard output.\n",
              out);
}
