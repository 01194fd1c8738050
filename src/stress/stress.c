#include "stress/stress.h"

#include <errno.h>
#include <string.h>

#include "stress/build.h"
#include "stress/round.h"

#define CHECKED_SLOWDOWN 3 /* times the limit, for the build with sanitizers */

typedef struct {
    const StressPlan *plan;
    FILE *out;
    Runner runner;
    Build build; /* without a language for a command */
    Program plain, checked;
    bool tried_checked;
    Pass pass;
    Job *failure;
    bool shrunk;
} Stress;

/* The language of a source file, or NULL for a command. */
static const Language *language_of(const char *word) {
    const FileKind kind = platform_file_kind(word);
    FILE *const file =
        kind == FILE_EXECUTABLE && strchr(word, '/') != NULL ? platform_open(word, "rb") : NULL;
    const bool is_script = file != NULL && getc(file) == '#' && getc(file) == '!';
    if (file != NULL)
        fclose(file);
    return kind == FILE_MISSING || is_script ? NULL : language_of_file(word);
}

/* Builds it at the first call. */
static bool has_checked(Stress *s) {
    if (!s->tried_checked)
        s->pass.checks = build_checked(&s->build);
    s->tried_checked = true;
    s->checked =
        (Program){PROGRAM_CHECKED, s->build.checked.word, CHECKED_SLOWDOWN * s->plain.seconds};
    return s->pass.checks >= CHECKS_TRAPS;
}

/* Runs a program on the failure's case with another board. NULL if the runner must stop. */
static Job *try_board(Stress *s, const Program *program, const BishopBoard *board) {
    Job *const job = &s->runner.jobs[s->failure == &s->runner.jobs[0] ? 1 : 0];
    const Case *const failed = &s->failure->trial.test;
    runner_clear(job);
    job->trial.test = (Case){failed->mode, failed->number, .board = *board};
    memcpy(job->trial.test.name, failed->name, sizeof failed->name);
    return runner_try(&s->runner, job, program, false) ? job : NULL;
}

static VariantResult try_variant(void *context, const BishopBoard *variant) {
    Stress *const s = context;
    const Trial *const old = &s->failure->trial;
    Job *const job = try_board(s, old->checked ? &s->checked : &s->plain, variant);
    if (job == NULL)
        return VARIANT_UNTRIED;
    if (job->trial.verdict != old->verdict || job->trial.process.crash != old->process.crash)
        return VARIANT_PASSES;
    runner_clear(s->failure);
    s->failure = job;
    s->shrunk = true;
    return VARIANT_FAILS;
}

static void shrink(Stress *s) {
    const Trial *const trial = &s->failure->trial;
    s->shrunk = false;
    if (trial->test.mode == MODE_KNIGHT || trial->verdict == VERDICT_TIME_OUT ||
        bishop_enemy_count(&trial->test.board) > SHRINK_MAX_ENEMIES)
        return;
    snprintf(s->runner.activity, sizeof s->runner.activity, "shrinking the input of case %d",
             trial->test.number);
    s->runner.deadline = platform_seconds() + STRESS_EXTRA_SECONDS;
    shrink_board(&trial->test.board, try_variant, s);
    s->runner.deadline = 0;
    for (Job *job = s->runner.jobs; job < s->runner.jobs + 2; job++) {
        if (job != s->failure)
            runner_clear(job);
    }
}

/* Whether an interpreter crashed because it was given a file that is not there. */
static bool lacks_its_file(const Stress *s) {
    const Trial *const trial = &s->failure->trial;
    if (trial->verdict != VERDICT_CRASH || trial->test.number > 1 || s->build.language != NULL)
        return false;
    for (const char *const *word = &s->plan->command[1]; *word != NULL; word++) {
        if (language_names_code(*word) && platform_file_kind(*word) == FILE_MISSING &&
            text_find(trial->errors, language_file_name(*word)) < trial->errors.length) {
            MESSAGE(s->runner.err, "%s cannot run '%s': there is no such file", s->plan->command[0],
                    *word);
            return true;
        }
    }
    return false;
}

/* Undefined behaviour may be what lies behind a failure of the plain build. */
static void add_finding(Stress *s) {
    Program checked = s->checked;
    if (s->failure->trial.verdict == VERDICT_TIME_OUT)
        checked.seconds = BUILD_USUAL_SECONDS; /* it will most likely use them all */
    const Job *const job = try_board(s, &checked, &s->failure->trial.test.board);
    if (job != NULL && job->trial.verdict == VERDICT_FINDING) {
        fputs("\nThe same input also fails in a build with checks.\n", s->out);
        report_finding(s->out, &job->trial, (SourceNames){s->plan->command[0], s->build.copy});
    }
}

/* Shrinks, saves and explains a failure, and clears its job. */
static int report(Stress *s, Job *failure) {
    s->failure = failure;
    if (lacks_its_file(s))
        return STRESS_UNTESTED;
    shrink(s);
    const Trial *const trial = &s->failure->trial;
    Path saved;
    if (s->runner.broken ||
        !files_save_failure(&trial->test, runner_input(s->failure).text, &saved, s->runner.err))
        return STRESS_UNTESTED;
    report_heading(s->out, trial, s->shrunk, saved.text);
    report_cause(s->out, trial, (SourceNames){s->plan->command[0], s->build.copy});
    fflush(s->out);

    if (!trial->checked && has_checked(s))
        add_finding(s);
    report_replay(s->out, s->plan, saved.text);
    for (int i = 0; i < s->runner.job_count; i++)
        runner_clear(&s->runner.jobs[i]);
    return STRESS_FAILED;
}

/* Goes on past the failures that are excused, and from each of those on skips cases as hard. */
static Job *find_other_failure(Round *round, bool (*is_excused)(Verdict verdict)) {
    Job *job = round_find_failure(round);
    for (; job != NULL && is_excused(job->trial.verdict); job = round_find_failure(round)) {
        round_skip_harder(round, &job->trial.test);
        runner_clear(job);
    }
    return job;
}

static bool is_time_out(Verdict verdict) {
    return verdict == VERDICT_TIME_OUT;
}

/* The plain build has passed, so the rest is the sanitizers' own need of time and memory. */
static bool is_no_finding(Verdict verdict) {
    return verdict != VERDICT_FINDING && verdict != VERDICT_WRONG;
}

/* A time-out is reported at once, but must not hide a wrong answer on a smaller board. */
static int report_time_out(Stress *s, Round *round, Job *job) {
    round_skip_harder(round, &job->trial.test);
    s->runner.deadline = platform_seconds() + STRESS_EXTRA_SECONDS;
    if (report(s, job) != STRESS_FAILED)
        return STRESS_UNTESTED;
    if (!text_flush(s->out, s->runner.err))
        s->runner.broken = true;
    job = find_other_failure(round, is_time_out);
    s->runner.deadline = 0;
    if (job == NULL)
        return STRESS_FAILED;
    fputs("\nBesides the case that timed out, a smaller one fails.\n\n", s->out);
    return report(s, job);
}

static int test(Stress *s, int at_once) {
    const StressPlan *const plan = s->plan;
    const int designed = plan->inputs.count > 0 ? 0 : case_count_designed(plan->mode);
    const int fixed = plan->inputs.count + designed;
    Round round = {plan, &s->runner, s->plain, at_once, fixed, .summary = &s->pass.plain};
    if (plan->mode == MODE_BISHOP && designed > 0) {
        round.last = plan->cases > 0 ? plan->cases : STRESS_CHEAP_CASES;
        round.enough_at = plan->cases > 0 ? 0 : platform_seconds() + STRESS_CHEAP_SECONDS;
    } else if (plan->cases > 0) {
        round.last = min_int(fixed, plan->cases);
    }
    Job *job = round_find_failure(&round);
    if (job != NULL)
        return is_time_out(job->trial.verdict) ? report_time_out(s, &round, job) : report(s, job);

    s->pass.mode = plan->mode;
    s->pass.designed = designed;
    s->pass.to_check = min_int(fixed, round.last);
    if (!runner_must_stop(&s->runner) && has_checked(s)) {
        round = (Round){plan,    &s->runner,       s->checked,
                        at_once, s->pass.to_check, .summary = &s->pass.checked};
        job = find_other_failure(&round, is_no_finding);
    }
    if (job != NULL)
        return report(s, job);
    if (runner_must_stop(&s->runner))
        return STRESS_UNTESTED;
    report_pass(s->out, &s->pass);
    return STRESS_PASSED;
}

static int prepare_and_test(Stress *s) {
    const StressPlan *const plan = s->plan;
    const Language *const language = language_of(plan->command[0]);
    const int usual_jobs = language != NULL ? platform_cores() : 1;
    const int at_once = plan->jobs > 0 ? plan->jobs : usual_jobs;
    s->runner.job_count = 2 * at_once + 1;
    if (!runner_open(&s->runner))
        return STRESS_UNTESTED;

    s->plain = (Program){PROGRAM_COMMAND, plan->command, language_seconds(plan->command[0])};
    if (language != NULL)
        s->plain = (Program){PROGRAM_PLAIN, s->build.plain.word, language->seconds};
    if (plan->timeout > 0)
        s->plain.seconds = plan->timeout;
    if (language != NULL) {
        s->build.language = language;
        s->build.command = plan->command;
        s->build.runner = &s->runner;
        if (!build_plain(&s->build, s->out))
            return STRESS_UNTESTED;
        fprintf(s->out, ", with %g s for each case.\n", s->plain.seconds);
        fflush(s->out);
    }
    return test(s, at_once);
}

int stress_run(const StressPlan *plan, FILE *out, FILE *err) {
    if (!platform_host->begin()) {
        MESSAGE(err, "cannot start a process: %s", strerror(errno));
        return STRESS_UNTESTED;
    }
    Stress *const s = calloc(1, sizeof *s);
    if (s == NULL) {
        MESSAGE(err, "out of memory");
        return STRESS_UNTESTED;
    }
    s->plan = plan;
    s->out = out;
    s->runner.err = err;
    s->runner.quiet = plan->quiet;
    const int status = prepare_and_test(s);
    runner_close(&s->runner);
    const bool broken = s->runner.broken;
    free(s);
    fflush(out);
    if (platform_caught() != 0)
        return 128 + platform_caught();
    return !broken && text_flush(out, err) ? status : STRESS_UNTESTED;
}
