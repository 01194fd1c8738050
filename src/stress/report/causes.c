/* Each sentence gives what the runs have shown, and leaves the conclusion to the reader. */
#include "stress/report/causes.h"

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "stress/compile/checks.h"
#include "stress/compile/tool_output.h"
#include "stress/report/crash.h"
#include "stress/run/runner.h"
#include "stress/search/trial.h"
#include "stress/search/verdict.h"

/* A main that returns nothing gives any status in each build, so that shows nothing. */
static void compare_builds(const Report *report, const Trial *other) {
    const Trial *const trial = report->trial;
    const bool same_answer = text_same(verdict_answer(&trial->run), verdict_answer(&other->run));
    const bool agree =
        other->verdict == trial->verdict && (other->verdict != VERDICT_WRONG || same_answer);
    if (agree || (trial->verdict == VERDICT_CRASH && trial->run.process.chose_status))
        return;
    const char *const result = verdict_passes(other->verdict) ? "is right" : "fails in another way";
    if (trial->run.program.checks != 0)
        fprintf(report->out, "This is the build with checks. The plain build %s here.\n", result);
    else
        fprintf(report->out, "This is the plain build. The build with checks %s here.\n", result);
    if ((trial->run.program.checks | other->run.program.checks) & CHECK_UNSET)
        fputs("One difference: the checks put a pattern into all memory without a first value.\n",
              report->out);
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
    crash_point_at(report, tool_output_line(report->source, run->errors));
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
    const bool is_steady = !diagnosis->passes_again && !report->trial->lessons.finishes_sometimes;
    if (diagnosis->other_build != NULL && is_steady)
        compare_builds(report, diagnosis->other_build);
}
