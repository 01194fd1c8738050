#include "stress/stress.h"

#include <errno.h>
#include <string.h>

#include "base/files.h"
#include "stress/failure.h"
#include "stress/hint.h"
#include "stress/search.h"

typedef struct {
    int status;
    const char *verdict;
} Outcome;

/* For the lines at the end, when there are several solutions. */
typedef struct {
    Outcome outcome;
    Path saved; /* the input of the last failure, or empty */
} Result;

static const Outcome untested = {.status = STRESS_UNTESTED, .verdict = "could not be tested"};

/* A crash before any pass may be no fault of the solution. If so, this says why. */
static bool is_not_its_fault(const Search *search, const Trial *failure) {
    if (failure->verdict != VERDICT_CRASH || search->pass.passed > 0)
        return false;
    if (search->build.source.language == NULL)
        return hint_lacks_its_file(search->runner.err, search->plan->command, failure->run.errors);
    return search_tools_are_broken(search, &failure->test);
}

/* Adds what further runs on the same input show. */
static void look_closer(Search *search, const Trial *failure, FILE *out) {
    if (search_passes_again(failure))
        fputs("\nWe ran this input again, and it passed. So the replay may pass too.\n"
              "Usual causes: random numbers, threads, the order of a hash set, or a variable\n"
              "without a first value.\n",
              out);
    Trial *const finding = search_finding(search, failure);
    if (finding != NULL) {
        fputs("\nThe same input also fails in a build with checks.\n", out);
        failure_report_finding(out, finding, &search->build.source);
    }
    trial_free(finding);
}

/* Saves and explains a failure. */
static Outcome report(Search *search, const Trial *failure, Path *saved, FILE *out) {
    Runner *const runner = &search->runner;
    const Path input = run_input(&failure->run);
    if (runner->broken || !save_failure(&failure->test, input.text, saved, runner->err))
        return untested;
    failure_report(out, failure, &search->build.source, saved->text);
    if (failure->verdict == VERDICT_TIME_OUT)
        hint_faster(out, search->plan, search->build.language);
    fflush(out); /* a closed pipe then sends its signal, and needs no message */
    if (platform_caught() == 0 && !text_flush(out, runner->err)) {
        clearerr(out); /* it has been reported */
        return untested;
    }
    look_closer(search, failure, out);
    return (Outcome){.status = STRESS_FAILED, .verdict = verdict_name(failure->verdict)};
}

/* Takes a failure, and reports it. A time-out must not hide a wrong answer, so the test goes on. */
static Outcome follow_failure(Search *search, Trial *failure, Path *saved, FILE *out) {
    failure = search_shrink(search, failure);
    const Outcome outcome = report(search, failure, saved, out);
    const bool goes_on = outcome.status == STRESS_FAILED && failure->verdict == VERDICT_TIME_OUT;
    Trial *const other = goes_on ? search_easier(search, &failure->test) : NULL;
    trial_free(failure);
    if (other != NULL) {
        fputs("\nWe then tried the easier cases, and one of them fails too.\n\n", out);
        return follow_failure(search, other, saved, out);
    }
    if (goes_on && !runner_must_stop(&search->runner))
        pass_report_easier(out, &search->pass);
    return outcome;
}

static Outcome build_and_test(Search *search, Path *saved, FILE *out) {
    if (!build_plain(&search->build))
        return (Outcome){.status = STRESS_UNTESTED, .verdict = "does not compile"};
    Trial *const failure = search_failure(search);
    if (failure == NULL && !runner_must_stop(&search->runner)) {
        const Verdict verdict =
            search->pass.layout.text[0] != '\0' ? VERDICT_LAYOUT : VERDICT_RIGHT;
        pass_report(out, &search->pass, search->plan);
        build_describe(&search->build, out);
        return (Outcome){.status = STRESS_PASSED, .verdict = verdict_name(verdict)};
    }
    if (failure == NULL || is_not_its_fault(search, failure)) {
        trial_free(failure);
        return untested;
    }
    const Outcome outcome = follow_failure(search, failure, saved, out);
    if (outcome.status == STRESS_FAILED) {
        build_describe(&search->build, out);
        fputs("\nReplay:", out);
        hint_command(out, search->plan, (Change){.input = saved->text});
    }
    return outcome;
}

static Outcome test_solution(const StressPlan *plan, Path *saved, FILE *out, FILE *err) {
    Search *const search = search_new(plan, err);
    if (search == NULL)
        return untested;
    const Outcome outcome = build_and_test(search, saved, out);
    const bool broken = search->runner.broken;
    search_free(search);
    return broken ? untested : outcome;
}

static int test_each(const StressPlan *plan, int count, FILE *out, FILE *err) {
    Result *const results = calloc((size_t)count, sizeof *results);
    if (results == NULL) {
        MESSAGE(err, "out of memory");
        return STRESS_UNTESTED;
    }
    int status = STRESS_PASSED, width = 0;
    for (int i = 0; i < count && platform_caught() == 0; i++) {
        StressPlan one = *plan;
        one.command = (const char *const[]){plan->command[i], NULL};
        text_line(out, "== %s", plan->command[i]);
        fflush(out);
        results[i].outcome = test_solution(&one, &results[i].saved, out, err);
        putc('\n', out);
        if (results[i].outcome.status != STRESS_PASSED && status != STRESS_FAILED)
            status = results[i].outcome.status;
        width = max_int(width, (int)strlen(plan->command[i]));
    }
    for (int i = 0; i < count && platform_caught() == 0; i++) {
        const char *const saved = results[i].saved.text;
        text_line(out, "%-*s  %s%s%s", width, plan->command[i], results[i].outcome.verdict,
                  *saved != '\0' ? "  " : "", saved);
    }
    free(results);
    return status;
}

/* Several words that are all source files are several solutions. */
static int test_all(const StressPlan *plan, FILE *out, FILE *err) {
    int words = 0, sources = 0;
    for (; plan->command[words] != NULL; words++) {
        if (source_language(plan->command[words]) != NULL)
            sources++;
    }
    if (sources > 1 && sources == words)
        return test_each(plan, sources, out, err);
    if (sources > 1 && source_language(plan->command[0]) != NULL)
        MESSAGE(err,
                "note: we test only %s. The words after it are its arguments, because "
                "some of them are not source files",
                plan->command[0]);
    return test_solution(plan, &(Path){""}, out, err).status;
}

int stress_run(const StressPlan *plan, FILE *out, FILE *err) {
    if (!platform_host->begin()) {
        MESSAGE(err, "cannot start a process: %s", strerror(errno));
        return STRESS_UNTESTED;
    }
    const int status = test_all(plan, out, err);
    if (platform_caught() != 0)
        return 128 + platform_caught();
    return text_flush(out, err) ? status : STRESS_UNTESTED;
}
