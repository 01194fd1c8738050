#include "stress/search/diagnose.h"

#include "base/files.h"

static bool passes_with(const Trial *failure, const Program *program) {
    Trial *const trial = trial_run(failure->run.runner, &failure->test, program);
    const bool passes = trial != NULL && verdict_passes(trial->verdict);
    trial_free(trial);
    return passes;
}

static bool passes_again(const Trial *failure) {
    if (failure->verdict != VERDICT_WRONG && failure->verdict != VERDICT_CRASH)
        return false; /* a time-out has had its second try, and the others name their cause */
    return passes_with(failure, &failure->run.program);
}

typedef struct {
    const Trial *failure;
    Trial *checked;
} Rerun;

/* False if the checks themselves may have kept the program from an end. */
static bool rerun_with(void *context, const Program *checked, bool is_weakest) {
    (void)is_weakest;
    Rerun *const rerun = context;
    const Trial *const failure = rerun->failure;
    Program program = *checked;
    if (failure->verdict == VERDICT_TIME_OUT) { /* it will most likely use all that it gets */
        program.seconds = failure->run.program.seconds;
        program.patient = false;
    }
    Trial *const trial = trial_run(failure->run.runner, &failure->test, &program);
    if (trial == NULL)
        return true;
    const Verdict verdict = trial->verdict;
    const bool is_finding = verdict == VERDICT_FINDING &&
                            (failure->verdict == VERDICT_CRASH || !verdict_lacks_room(&trial->run));
    if (is_finding || verdict == failure->verdict || verdict == VERDICT_WRONG ||
        verdict_passes(verdict)) {
        rerun->checked = trial;
        return true;
    }
    trial_free(trial);
    return false;
}

/* The same input in a checked program if the plain one has failed, and the other way round. */
static Trial *run_other_build(Search *search, const Trial *failure) {
    if (failure->verdict == VERDICT_FINDING)
        return NULL; /* it names its own cause */
    if (failure->verdict == VERDICT_MEMORY)
        return NULL; /* checks need memory of their own, so the builds cannot be compared */
    if (failure->run.program.checks != 0)
        return trial_run(&search->runner, &failure->test, &search->build.plain.program);
    Rerun rerun = {.failure = failure};
    checks_try(&search->build.checks, rerun_with, &rerun);
    return rerun.checked;
}

static void try_zeros(Search *search, const Trial *failure, Diagnosis *diagnosis) {
    UnsetBuild *const unset = &search->unset;
    compiler_seek_unset(&search->build.compiler, unset);
    unset->zeroed.program.seconds = search->build.plain.program.seconds;
    unset->zeroed.program.megabytes = search->build.plain.program.megabytes;
    const bool can_tell = failure->verdict == VERDICT_WRONG || failure->verdict == VERDICT_CRASH;
    diagnosis->warnings = unset->warnings;
    diagnosis->has_zeroed = unset->has_zeroed;
    diagnosis->zeros_help =
        can_tell && unset->has_zeroed && passes_with(failure, &unset->zeroed.program);
}

Diagnosis diagnose_failure(Search *search, const Trial *failure) {
    Diagnosis diagnosis = {.passes_again = passes_again(failure)};
    if (checks_for(&search->build.source) != 0) {
        diagnosis.other_build = run_other_build(search, failure);
        try_zeros(search, failure, &diagnosis);
    }
    return diagnosis;
}

void diagnosis_free(Diagnosis *diagnosis) {
    trial_free(diagnosis->other_build);
}

/* Builds an empty program, and runs it on a case unless that is NULL. If even that fails, as with a
 * new javac and an old java, this says so, and the runner is broken. */
static void test_tools(Search *search, const Case *test) {
    FILE *const err = search->runner.err;
    Search *const empty = search_new(search->plan, err, NULL);
    if (empty == NULL) {
        search->runner.broken = true;
        return;
    }
    Build *const build = &empty->build;
    build->source.is_stand_in = true;
    const bool built = build_plain(build);
    Trial *const trial =
        built && test != NULL ? trial_run(&empty->runner, test, &build->plain.program) : NULL;
    const bool crashed = trial != NULL && trial->verdict == VERDICT_CRASH;
    const bool fails = !runner_must_stop(&empty->runner) && (crashed || !built);
    if (fails) {
        MESSAGE(err, "the tools for %s do not work here: even an empty program fails with:",
                build->language->name);
        compiler_show(err, &build->source, crashed ? &trial->run : &build->rejection);
    }
    runner_needs(&search->runner, !fails && !empty->runner.broken);
    trial_free(trial);
    search_free(empty);
}

void diagnose_rejection(Search *search) {
    const Build *const build = &search->build;
    if (!compiler_blames_machine(&build->source, &build->rejection) && !build_blames_a_line(build))
        test_tools(search, NULL);
}

/* The file that an interpreter was given and did not find, if its errors name one; or NULL. */
static const char *missing_file(const char *const *command, Text errors) {
    for (const char *const *word = &command[1]; *word != NULL; word++) {
        if (language_names_code(*word) && platform_file_kind(*word) == FILE_MISSING &&
            text_has(errors, files_name(*word)))
            return *word;
    }
    return NULL;
}

void diagnose_first_crash(Search *search, const Trial *failure) {
    const char *const *const command = search->plan->command;
    if (failure->verdict != VERDICT_CRASH || search->coverage.passed > 0)
        return;
    if (!source_is_command(&search->build.source)) {
        test_tools(search, &failure->test);
        return;
    }
    const char *const missing = missing_file(command, failure->run.errors);
    if (missing != NULL)
        MESSAGE(search->runner.err, "%s cannot run '%s': there is no such file", command[0],
                missing);
    runner_needs(&search->runner, missing == NULL);
}
