/* Each sentence gives what the runs have shown, and leaves the conclusion to the reader. */
#include "stress/report/causes.h"

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "stress/compile/checks.h"
#include "stress/compile/warnings.h"
#include "stress/report/crash.h"
#include "stress/run/runner.h"
#include "stress/search/place.h"
#include "stress/search/trial.h"
#include "stress/search/verdict.h"

static void show_warnings(const Report *report) {
    const Warnings *const warnings = report->warnings;
    if (warnings->count > 0)
        fputs("The compiler has warned about these lines. Some of them may be harmless:\n",
              report->out);
    for (int i = 0; i < warnings->count; i++) {
        const Warning *const warning = &warnings->list[i];
        text_line(report->out, "    %s:%ld: %s", report->source->given, warning->line,
                  warning->words.text);
    }
}

static const char *name_of_build(const Trial *trial) {
    if (trial->run.program.checks == 0)
        return "built as at the judge";
    return trial->run.program.checks & CHECK_UNSET ? "with checks, and junk in all new memory"
                                                   : "with checks";
}

static void write_build(const Report *report, const char *name, const Trial *trial) {
    const bool is_another =
        trial->verdict == report->trial->verdict && !trial_behaves_like(trial, report->trial);
    fprintf(report->out, "    %s: %s%s\n", name, is_another ? "another " : "",
            verdict_passes(trial->verdict) ? "right answer" : verdict_name(trial->verdict));
}

static void compare_builds(const Report *report, const Diagnosis *diagnosis) {
    fputs("We built your program in several ways, and they behave differently on this input:\n",
          report->out);
    write_build(report, name_of_build(report->trial), report->trial);
    if (diagnosis->other_build != NULL)
        write_build(report, name_of_build(diagnosis->other_build), diagnosis->other_build);
    if (diagnosis->with_zeros != NULL)
        write_build(report, "with 0 in each new variable", diagnosis->with_zeros);
    fputs("This often means that it reads a variable, or other memory, before that has a value.\n",
          report->out);
    show_warnings(report);
}

void report_spin(const Report *report) {
    fputs("If we put junk into each new variable, your program does not finish on this input. If "
          "we put\n"
          "0 there, it ends at once. So it reads a variable before that has a value.\n",
          report->out);
    show_warnings(report);
}

static void explain_nearest_first(FILE *out, int boards) {
    fprintf(out,
            "Here and on %d more boards, your answer is the time of always going to the nearest\n"
            "enemy. On each of them, another order is faster.\n",
            boards);
}

static void explain_small_stack(const Report *report, const Run *run) {
    fprintf(report->out,
            "We also ran it with only %d MB of stack, and that was too little for its recursion.\n",
            run->program.stack);
    crash_point_at(report, place_of_crash(report->source, run));
}

void report_freopen(const Report *report) {
    fputs("Your program gave the same output for another input, and it has freopen even with\n"
          "ONLINE_JUDGE defined. The judge gives no file, only standard input and output.\n",
          report->out);
    Text rest = report->source->text;
    for (long number = 1; rest.length > 0; number++) {
        if (text_has(text_take_line(&rest), "freopen"))
            crash_point_at(report, number);
    }
}

void report_causes(const Report *report, const Diagnosis *diagnosis) {
    FILE *const out = report->out;
    if (diagnosis->passes_again)
        fputs("We ran this input again, and it passed. So the replay may pass too.\n", out);
    if (diagnosis->nearest_first_boards > 0)
        explain_nearest_first(out, diagnosis->nearest_first_boards);
    if (diagnosis->small_stack != NULL)
        explain_small_stack(report, &diagnosis->small_stack->run);
    if (diagnosis->builds_differ)
        compare_builds(report, diagnosis);
}
