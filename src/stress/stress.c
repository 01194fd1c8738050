#include "stress/stress.h"

#include <errno.h>
#include <string.h>

#include "stress/failure.h"
#include "stress/hint.h"
#include "stress/search.h"
#include "testset/files.h"

typedef struct {
    int status;
    const char *verdict;
    Path saved; /* the input of the latest failure, or empty */
} Outcome;

/* The test of one solution. */
typedef struct {
    FILE *out;
    Runner runner;
    Build build;
    Search search;
    Outcome outcome;
} Stress;

/* NULL, with a message, if it cannot. */
static Stress *open_stress(const StressPlan *plan, FILE *out, FILE *err) {
    Stress *const s = calloc(1, sizeof *s);
    if (s == NULL) {
        MESSAGE(err, "out of memory");
        return NULL;
    }
    s->out = out;
    s->runner.err = err;
    s->runner.quiet = plan->quiet;
    s->build.runner = &s->runner;
    s->build.command = plan->command;
    s->build.timeout = plan->timeout;
    s->search.plan = plan;
    s->search.build = &s->build;
    if (runner_open(&s->runner))
        return s;
    free(s);
    return NULL;
}

static void close_stress(Stress *s) {
    build_pause(&s->build);
    runner_close(&s->runner);
    free(s);
}

/* Whether an empty program crashes on this case too, as with a new javac and an old java. */
static bool tools_are_broken(const Stress *s, const Case *test) {
    Stress *const empty = open_stress(s->search.plan, s->out, s->runner.err);
    if (empty == NULL)
        return true;
    empty->build.source.is_stand_in = true;
    Trial *const trial =
        build_plain(&empty->build) ? trial_run(&empty->runner, test, &empty->build.plain) : NULL;
    const bool broken = trial != NULL && trial->verdict == VERDICT_CRASH;
    if (broken) {
        MESSAGE(s->runner.err,
                "the tools for %s do not work here: even an empty program fails with:",
                s->build.language->name);
        text_excerpt(s->runner.err, run_complaint(&trial->run), TEXT_EXCERPT_LINES, ANY_LETTERS);
    }
    trial_free(trial);
    close_stress(empty);
    return broken;
}

/* A crash before any pass may be no fault of the solution. If so, this says why. */
static bool is_not_its_fault(const Stress *s, const Trial *failure) {
    if (failure->verdict != VERDICT_CRASH || s->search.pass.passed > 0)
        return false;
    if (s->build.source.language == NULL)
        return hint_lacks_its_file(s->runner.err, s->build.command, failure->run.errors);
    return tools_are_broken(s, &failure->test);
}

/* Saves and explains a failure. False if we must stop. */
static bool report(Stress *s, const Trial *failure) {
    Runner *const runner = &s->runner;
    const Path input = run_input(&failure->run);
    if (runner->broken || !runner_needs(runner, files_save_failure(&failure->test, input.text,
                                                                   &s->outcome.saved, runner->err)))
        return false;
    s->outcome.verdict = judge_verdict_name(failure->verdict);
    failure_report(s->out, failure, &s->build.source, s->outcome.saved.text);
    const Language *const language = s->build.language;
    if (failure->verdict == VERDICT_TIME_OUT && language != NULL && language->faster != NULL &&
        !text_starts_with(text_of(files_name(s->build.command[0])), language->faster)) {
        fprintf(s->out,
                "Baekjoon also offers %s, which is often much faster. To test with it:\n   ",
                language->faster_name);
        hint_command(s->out, s->search.plan, (Change){.interpreter = language->faster});
    }
    if (!runner_needs(runner, text_flush(s->out, runner->err))) {
        clearerr(s->out); /* it has been reported */
        return false;
    }

    if (search_passes_again(failure))
        fputs(
            "\nWe ran this input again, and it passed. So the replay may pass too. Usual causes:\n"
            "random numbers, a variable without a first value, the order of a hash set, threads.\n",
            s->out);

    /* Undefined behaviour may be what lies behind it. */
    Trial *const finding = search_finding(&s->search, failure);
    if (finding != NULL) {
        fputs("\nThe same input also fails in a build with checks.\n", s->out);
        failure_report_finding(s->out, finding, &s->build.source);
    }
    trial_free(finding);
    return true;
}

/* Takes a failure, and reports it. A time-out must not hide a wrong answer, so the test goes on. */
static void follow_failure(Stress *s, Trial *failure) {
    failure = search_shrink(&s->search, failure);
    const bool goes_on = report(s, failure) && failure->verdict == VERDICT_TIME_OUT;
    Trial *const other = goes_on ? search_easier(&s->search, &failure->test) : NULL;
    trial_free(failure);
    if (other != NULL) {
        fputs("\nWe then tried the easier cases, and one of them fails too.\n\n", s->out);
        follow_failure(s, other);
    } else if (goes_on && !runner_must_stop(&s->runner)) {
        pass_report_easier(s->out, &s->search.pass);
    }
}

static int build_and_test(Stress *s) {
    if (!build_plain(&s->build)) {
        s->outcome.verdict = "does not compile";
        return STRESS_UNTESTED;
    }
    Trial *const failure = search_failure(&s->search);
    if (failure == NULL && !runner_must_stop(&s->runner)) {
        pass_report(s->out, &s->search.pass, s->search.plan);
        build_describe(&s->build, s->out);
        s->outcome.verdict =
            judge_verdict_name(s->search.pass.layout[0] != '\0' ? VERDICT_LAYOUT : VERDICT_RIGHT);
        return STRESS_PASSED;
    }
    if (failure == NULL || is_not_its_fault(s, failure)) {
        trial_free(failure);
        return STRESS_UNTESTED;
    }
    follow_failure(s, failure);
    if (s->runner.broken)
        return STRESS_UNTESTED;
    build_describe(&s->build, s->out);
    fputs("\nReplay:", s->out);
    hint_command(s->out, s->search.plan, (Change){.input = s->outcome.saved.text});
    return STRESS_FAILED;
}

static Outcome test_solution(const StressPlan *plan, FILE *out, FILE *err) {
    Outcome outcome = {.status = STRESS_UNTESTED, .verdict = "could not be tested"};
    Stress *const s = open_stress(plan, out, err);
    if (s == NULL)
        return outcome;
    s->outcome = outcome;
    s->outcome.status = build_and_test(s);
    if (!s->runner.broken)
        outcome = s->outcome;
    close_stress(s);
    return outcome;
}

static int test_each(const StressPlan *plan, int count, FILE *out, FILE *err) {
    Outcome *const outcomes = calloc((size_t)count, sizeof *outcomes);
    if (outcomes == NULL) {
        MESSAGE(err, "out of memory");
        return STRESS_UNTESTED;
    }
    int status = STRESS_PASSED, width = 0;
    for (int i = 0; i < count && platform_caught() == 0; i++) {
        StressPlan one = *plan;
        one.command = (const char *const[]){plan->command[i], NULL};
        text_line(out, "== %s", plan->command[i]);
        fflush(out);
        outcomes[i] = test_solution(&one, out, err);
        putc('\n', out);
        if (outcomes[i].status != STRESS_PASSED && status != STRESS_FAILED)
            status = outcomes[i].status;
        width = max_int(width, (int)strlen(plan->command[i]));
    }
    for (int i = 0; i < count && platform_caught() == 0; i++) {
        const char *const saved = outcomes[i].saved.text;
        text_line(out, "%-*s  %s%s%s", width, plan->command[i], outcomes[i].verdict,
                  *saved != '\0' ? "  " : "", saved);
    }
    free(outcomes);
    return status;
}

/* Several words that are all source files are several solutions. */
static int test_all(const StressPlan *plan, FILE *out, FILE *err) {
    int words = 0, sources = 0;
    for (; plan->command[words] != NULL; words++) {
        if (source_exists(plan->command[words]))
            sources++;
    }
    if (sources > 1 && sources == words)
        return test_each(plan, sources, out, err);
    if (sources > 1 && source_exists(plan->command[0]))
        MESSAGE(err,
                "note: we test only %s. Not all the words after it are source files, so they are "
                "its arguments",
                plan->command[0]);
    return test_solution(plan, out, err).status;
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
