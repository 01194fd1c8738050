#include "stress/plan/suggest.h"
#include "stress/report/report.h"
#include "stress/search/search.h"
#include "stress/stress.h"

static const StressResult untested = {STRESS_UNTESTED, {"could not be tested"}};

static StressResult report_rejection(Search *search) {
    const Build *const build = &search->build;
    if (runner_must_stop(&search->runner))
        return untested;
    const bool is_machine = compiler_blames_machine(&build->rejection);
    if (!is_machine && !build_blames_a_line(build))
        diagnose_tools(search, NULL);
    if (runner_must_stop(&search->runner))
        return untested;
    build_report_rejection(build, search->runner.err);
    return is_machine ? untested : (StressResult){STRESS_UNTESTED, {"does not compile"}};
}

/* A crash before any pass may be no fault of the solution. If so, this says why, and the runner is
 * broken. */
static void rule_out_other_causes(Search *search, const Trial *failure) {
    const char *const *const command = search->plan->command;
    if (failure->verdict != VERDICT_CRASH || search->coverage.passed > 0)
        return;
    if (!source_is_command(&search->build.source)) {
        diagnose_tools(search, &failure->test);
        return;
    }
    const char *const missing = suggest_missing_file(command, failure->run.errors);
    if (missing != NULL)
        MESSAGE(search->runner.err, "%s cannot run '%s': there is no such file", command[0],
                missing);
    runner_needs(&search->runner, missing == NULL);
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

/* Adds what other builds of a C or C++ file show on the same input. */
static void compare_builds(Search *search, const Report *report) {
    Trial *const other = closer_other_build(search, report->trial);
    const bool has_cause = other != NULL && failure_compare(report, other);
    const bool builds_differ = has_cause && other->verdict != VERDICT_FINDING;
    trial_free(other);
    const bool zeros_help = closer_passes_with_zeros(search, report->trial);
    if (zeros_help && !has_cause)
        fputs("\nA build that sets new variables to 0 is right here, so the two builds differ.\n"
              "The usual cause is a local variable or array without a first value.\n",
              report->out);
    const Verdict verdict = report->trial->verdict;
    const bool was_compared = has_cause || verdict == VERDICT_WRONG || verdict == VERDICT_CRASH;
    const bool unset_is_harmless =
        was_compared && search->unset.has_zeroed && !zeros_help && !builds_differ;
    show_warnings(report, text_of(search->unset.warnings.text), unset_is_harmless);
}

/* Saves and explains a failure. */
static StressResult save_and_report(Search *search, const Trial *failure, Path *saved,
                                    Outlets outlets) {
    Runner *const runner = &search->runner;
    FILE *const out = outlets.out;
    if (runner->broken ||
        !save_failure(&failure->test, run_input(&failure->run).text, saved, runner->err))
        return untested;
    const Report report = {.out = out,
                           .plan = search->plan,
                           .source = &search->build.source,
                           .trial = failure,
                           .saved = saved->text};
    report_failure(&report);
    if (failure->verdict == VERDICT_TIME_OUT)
        suggest_faster(out, search->plan, search->build.language);
    fflush(out); /* a closed pipe then sends its signal, and needs no message */
    if (platform_caught() == 0 && !text_flush(out, outlets.err)) {
        clearerr(out); /* it has been reported */
        return untested;
    }
    if (closer_passes_again(failure))
        fputs("\nWe ran this input again, and it passed. So the replay may pass too.\n"
              "Usual causes: random numbers, threads, the order of a hash set, or a variable\n"
              "without a first value.\n",
              out);
    if (checks_for(report.source) != 0)
        compare_builds(search, &report);
    return (StressResult){STRESS_FAILED, report_failure_summary(&report)};
}

/* Takes a failure, and reports it. A time-out must not hide a wrong answer, so the test goes on. */
static StressResult follow_failure(Search *search, Trial *failure, Path *saved, Outlets outlets) {
    failure = smallest_failure(search, failure);
    const StressResult result = save_and_report(search, failure, saved, outlets);
    const bool goes_on = result.status == STRESS_FAILED && failure->verdict == VERDICT_TIME_OUT;
    Trial *const other = goes_on ? search_easier(search, &failure->test) : NULL;
    trial_free(failure);
    if (other != NULL) {
        fputs("\nWe then tried the easier cases, and one of them fails too.\n\n", outlets.out);
        return follow_failure(search, other, saved, outlets);
    }
    if (goes_on && !runner_must_stop(&search->runner))
        report_easier(outlets.out, &search->coverage);
    return result;
}

static void write_replay(FILE *out, const StressPlan *plan, const char *saved) {
    const StressPlan replay = {.mode = plan->mode,
                               .timeout = plan->timeout,
                               .seed = STRESS_USUAL_SEED,
                               .self = plan->self,
                               .command = plan->command,
                               .input_files = &saved,
                               .input_file_count = 1};
    fputs("Replay:", out);
    suggest_command(out, &replay);
}

static StressResult build_and_test(Search *search, Outlets outlets) {
    FILE *const out = outlets.out;
    if (!build_plain(&search->build))
        return report_rejection(search);
    Trial *const failure = search_failure(search);
    if (failure == NULL && runner_must_stop(&search->runner))
        return untested;
    if (failure == NULL) {
        report_pass(out, &search->coverage, &search->build);
        suggest_arguments(out, search->plan);
        build_describe(&search->build, out);
        return (StressResult){STRESS_PASSED,
                              report_pass_summary(&search->coverage, &search->build)};
    }
    rule_out_other_causes(search, failure);
    Path saved;
    const StressResult result = follow_failure(search, failure, &saved, outlets);
    if (result.status == STRESS_FAILED) {
        putc('\n', out);
        suggest_arguments(out, search->plan);
        build_describe(&search->build, out);
        write_replay(out, search->plan, saved.text);
    }
    return result;
}

StressResult solution_test(const StressPlan *plan, Outlets outlets) {
    Search *const search = search_new(plan, outlets.causes, plan->quiet ? NULL : outlets.err);
    if (search == NULL)
        return untested;
    StressResult result = build_and_test(search, outlets);
    if (search->runner.broken && result.status == STRESS_FAILED)
        result = (StressResult){STRESS_UNTESTED,
                                phrase("%s; then the test broke off", result.summary.text)};
    else if (search->runner.broken)
        result = untested;
    search_free(search);
    return result;
}
