/* Words a Diagnosis. */
#include "stress/report/report.h"

/* Adds what a trial of the other build shows, on the same input. False if that is nothing. */
static bool compare_builds(const Report *report, const Trial *other) {
    const Trial *const trial = report->trial;
    if (other->verdict == VERDICT_FINDING) {
        fputs("\nThe same input also fails in a build with checks.\n", report->out);
        crash_explain_finding(report, &other->run);
        return true;
    }
    const bool same_answer = text_same(verdict_answer(&trial->run), verdict_answer(&other->run));
    if (other->verdict == trial->verdict && (other->verdict != VERDICT_WRONG || same_answer))
        return false;
    const char *const other_build =
        other->run.program.checks != 0 ? "A build with checks" : "The plain build";
    fprintf(report->out,
            "\n%s %s here, so the two builds differ.\n"
            "The usual cause is a variable, an array or malloc memory without a first value.\n",
            other_build, verdict_passes(other->verdict) ? "is right" : "fails in another way");
    return true;
}

/* gcc also guesses that a variable "may be" unset, as for a square that is set while the board is
 * read. Such a guess would mislead, if the other builds have shown that it does no harm. */
static void show_warnings(const Report *report, Text warnings, bool unset_is_harmless) {
    static const char *const sure[] = {"is used uninitialized", "is uninitialized", NULL};
    if (warnings.length == 0 || (unset_is_harmless && !text_has_any(warnings, sure)))
        return;
    fputs("The compiler warns of this, which may be the cause:\n", report->out);
    tool_output_show(report->out, report->source, warnings, TEXT_EXCERPT_LINES, 0);
}

void report_causes(const Report *report, const Diagnosis *diagnosis) {
    const Trial *const other = diagnosis->other_build;
    if (diagnosis->passes_again)
        fputs("\nWe ran this input again, and it passed. So the replay may pass too.\n"
              "Usual causes: random numbers, threads, the order of a hash set, or a variable\n"
              "without a first value.\n",
              report->out);
    const bool has_cause = other != NULL && compare_builds(report, other);
    const bool builds_differ = has_cause && other->verdict != VERDICT_FINDING;
    if (diagnosis->zeros_help && !has_cause)
        fputs("\nA build that sets new variables to 0 is right here, so the two builds differ.\n"
              "The usual cause is a local variable or array without a first value.\n",
              report->out);
    const Verdict verdict = report->trial->verdict;
    const bool was_compared = has_cause || verdict == VERDICT_WRONG || verdict == VERDICT_CRASH;
    const bool unset_is_harmless =
        was_compared && diagnosis->has_zeroed && !diagnosis->zeros_help && !builds_differ;
    show_warnings(report, text_of(diagnosis->warnings.text), unset_is_harmless);
}
