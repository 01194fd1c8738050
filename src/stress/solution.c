#include "stress/solution.h"

#include "platform.h"
#include "stress/compile/build.h"
#include "stress/plan/suggest.h"
#include "stress/report/built.h"
#include "stress/report/failure.h"
#include "stress/report/pass.h"
#include "stress/report/report.h"
#include "stress/report/save.h"
#include "stress/run/runner.h"
#include "stress/search/blame.h"
#include "stress/search/diagnose.h"
#include "stress/search/doubts.h"
#include "stress/search/search.h"
#include "stress/search/smallest.h"
#include "stress/search/trial.h"
#include "stress/search/verdict.h"

static const StressResult untested = {.status = STRESS_UNTESTED,
                                      .summary = {"could not be tested"}};

static StressResult follow_rejection(Search *search) {
    if (!runner_must_stop(&search->runner))
        blame_rejection(search);
    if (runner_must_stop(&search->runner))
        return untested;
    report_rejection(search->runner.err, &search->build);
    return (StressResult){.status = STRESS_UNTESTED, .summary = {"does not compile"}};
}

static StressResult follow_pass(const Search *search, FILE *out) {
    const Doubts doubts = doubts_on_pass(&search->coverage, &search->build);
    report_pass(out, &search->coverage, &search->build, &doubts);
    report_built(out, &search->build);
    return (StressResult){.status = STRESS_PASSED,
                          .has_doubt = doubts.count > 0,
                          .summary =
                              report_pass_summary(&search->coverage, &search->build, &doubts)};
}

static bool is_too_slow(const Trial *failure) {
    return failure->verdict == VERDICT_TIME_OUT && !failure->lessons.finishes_sometimes;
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
                           .warnings = &search->build.warnings,
                           .trial = failure,
                           .had_output = search->coverage.had_output,
                           .saved = saved->text};
    report_verdict(&report);
    fflush(out); /* a closed pipe then sends its signal, and needs no message */
    if (platform_caught() == 0 && !text_flush(out, outlets.err)) {
        clearerr(out); /* it has been reported */
        return untested;
    }
    Diagnosis diagnosis = diagnose_failure(search, failure);
    report_failure(&report, &diagnosis);
    diagnosis_free(&diagnosis);
    if (is_too_slow(failure))
        suggest_faster(out, search->plan, search->build.language);
    fflush(out);
    return (StressResult){.status = STRESS_FAILED, .summary = report_failure_summary(&report)};
}

/* Takes a failure, and reports it. A time-out must not hide a wrong answer, so the test goes on. */
static StressResult follow_failure(Search *search, Trial *failure, Path *saved, Outlets outlets) {
    failure = smallest_failure(search, failure);
    const StressResult result = save_and_report(search, failure, saved, outlets);
    const bool goes_on = result.status == STRESS_FAILED && is_too_slow(failure);
    Trial *const other = goes_on ? search_easier(search, &failure->test) : NULL;
    trial_free(failure);
    if (other != NULL) {
        report_easier_fails(outlets.out);
        return follow_failure(search, other, saved, outlets);
    }
    if (goes_on && search->coverage.tried_easier && !runner_must_stop(&search->runner))
        report_easier_pass(outlets.out, &search->coverage);
    return result;
}

static StressResult build_and_test(Search *search, Outlets outlets) {
    FILE *const out = outlets.out;
    if (!build_plain(&search->build))
        return follow_rejection(search);
    Trial *const failure = search_failure(search);
    if (failure == NULL && runner_must_stop(&search->runner))
        return untested;
    if (failure == NULL)
        return follow_pass(search, out);
    blame_first_crash(search, failure);
    Path saved;
    const StressResult result = follow_failure(search, failure, &saved, outlets);
    if (result.status == STRESS_FAILED) {
        putc('\n', out);
        report_built(out, &search->build);
        report_replay(out, search->plan, saved.text);
    }
    return result;
}

StressResult solution_test(const StressPlan *plan, Outlets outlets) {
    Search *const search = search_new(plan, outlets.causes, plan->quiet ? NULL : outlets.err);
    if (search == NULL)
        return untested;
    StressResult result = build_and_test(search, outlets);
    if (search->runner.broken && result.status == STRESS_FAILED)
        result =
            (StressResult){.status = STRESS_UNTESTED,
                           .summary = phrase("%s; then the test broke off", result.summary.text)};
    else if (search->runner.broken)
        result = untested;
    search_free(search);
    return result;
}
