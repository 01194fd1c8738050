#include "stress/search/diagnose.h"

#include <stdint.h>
#include <stdlib.h>

#include "base.h"
#include "base/files.h"
#include "base/text.h"
#include "bishop.h"
#include "bishop/nearest.h"
#include "puzzle/case.h"
#include "puzzle/mode.h"
#include "stress/compile/build.h"
#include "stress/compile/checks.h"
#include "stress/compile/warnings.h"
#include "stress/run/runner.h"
#include "stress/search/late.h"
#include "stress/search/place.h"
#include "stress/search/verdict.h"
#include "testset/generate.h"
#include "testset/series.h"

#define TRIES 3
#define QUICK_SECONDS 0.5
#define NEAREST_FIRST_BOARDS 8

/* A solution may use random numbers, so one run shows little. A slow one still gets only one. A
 * time-out has had its second try, and the other verdicts name their cause. */
static bool passes_again(const Trial *failure) {
    if (failure->verdict != VERDICT_WRONG && failure->verdict != VERDICT_CRASH)
        return false;
    const int tries = run_seconds(&failure->run) < QUICK_SECONDS ? TRIES : 1;
    bool passes = false;
    for (int i = 0; i < tries && !passes; i++) {
        Trial *const trial = trial_run(failure->run.runner, &failure->test, &failure->run.program);
        passes = trial != NULL && verdict_passes(trial->verdict);
        trial_free(trial);
    }
    return passes;
}

/* Whether the answer is wrong, and is what always going to a nearest enemy can give. */
static bool is_nearest_first(const Trial *trial) {
    const Case *const test = &trial->test;
    if (trial->verdict != VERDICT_WRONG || test->mode != MODE_BISHOP || !test->route.capturable ||
        case_enemy_count(test) > BISHOP_JUDGE_MAX_ENEMIES)
        return false;
    Text answer = verdict_answer(&trial->run);
    text_take_word(&answer);
    const Text word = text_take_word(&answer);
    const long time = word.length > 0 ? strtol(word.bytes, NULL, 10) : 0;
    const TimeRange nearest = nearest_first_times(&test->board, &test->route);
    return time > test->route.time && time >= nearest.least && time <= nearest.most;
}

/* Makes a random board, and tells whether going to a nearest enemy always loses on it. */
static bool make_trap(uint64_t seed, Case *test) {
    enum { SIZE = 40, ENEMIES = 6 };
    *test = (Case){.mode = MODE_BISHOP};
    generate_board((Recipe){seed, SIZE, ENEMIES}, &test->board);
    const bool is_trap = case_solve(test, (Observer){0}) && test->route.capturable &&
                         nearest_first_times(&test->board, &test->route).least > test->route.time;
    case_free(test);
    return is_trap;
}

/* On one board, that time can come by chance. */
static int count_nearest_first(Search *search, const Trial *failure) {
    Case *const test = &search->draft;
    bool holds = is_nearest_first(failure);
    int count = 0;
    for (uint64_t seed = 0; holds && count < NEAREST_FIRST_BOARDS; seed++) {
        if (!make_trap(seed, test))
            continue;
        Trial *const trial = trial_run(failure->run.runner, test, &failure->run.program);
        holds = trial != NULL && is_nearest_first(trial);
        trial_free(trial);
        count++;
    }
    return holds ? count : 0;
}

/* False if the checks themselves may have kept the program from an end. */
static bool is_comparable(const Trial *checked, const Trial *failure) {
    if (checked->verdict == VERDICT_FINDING)
        return failure->verdict == VERDICT_CRASH || !verdict_lacks_room(&checked->run);
    return checked->verdict == failure->verdict || checked->verdict == VERDICT_WRONG ||
           verdict_passes(checked->verdict);
}

static Trial *run_with_checks(Search *search, const Trial *failure) {
    const Program *checked = NULL;
    for (int i = 0; (checked = checks_program(&search->build.checks, i)) != NULL; i++) {
        Program program = *checked;
        if (failure->verdict == VERDICT_TIME_OUT) /* it will most likely use all that it gets */
            program_limit_time(&program, failure->run.program.seconds);
        Trial *const trial = trial_run(&search->runner, &failure->test, &program);
        if (trial == NULL || is_comparable(trial, failure))
            return trial;
        trial_free(trial);
    }
    return NULL;
}

/* The same input in a checked program if the plain one has failed, and the other way round. */
static Trial *run_other_build(Search *search, const Trial *failure) {
    if (failure->run.program.checks != 0)
        return trial_run(&search->runner, &failure->test, &search->build.plain.program);
    if (failure->verdict == VERDICT_FINDING)
        return NULL; /* it names its own cause */
    if (failure->verdict == VERDICT_MEMORY)
        return NULL; /* checks need memory of their own, so the builds cannot be compared */
    return run_with_checks(search, failure);
}

/* It costs one more build, so it needs a reason. */
static Trial *run_with_zeros(Search *search, const Trial *failure) {
    Build *const build = &search->build;
    if (!warnings_name_unset(&build->warnings) || failure->verdict == VERDICT_MEMORY ||
        place_of_crash(&build->source, &failure->run) > 0)
        return NULL;
    const Program *const zeros = checks_with_zeros(&build->checks, &build->plain.program);
    Trial *const trial = zeros != NULL ? trial_run(&search->runner, &failure->test, zeros) : NULL;
    if (trial != NULL && is_comparable(trial, failure))
        return trial;
    trial_free(trial);
    return NULL;
}

static bool behaves_differently(const Trial *failure, const Trial *other) {
    if (other == NULL)
        return false;
    if (failure->verdict == VERDICT_CRASH && failure->run.process.chose_status)
        return false; /* a main that returns nothing gives any status in each build */
    if (failure->verdict == VERDICT_TIME_OUT && !late_has_spun(&failure->run, &other->run))
        return false; /* to be a little faster is no difference */
    return !trial_behaves_like(other, failure);
}

/* A program that uses random numbers differs even from itself. But so does one that reads an unset
 * variable, and then the compiler has usually warned. */
static bool builds_differ(const Diagnosis *diagnosis, const Trial *failure) {
    const bool is_steady = !diagnosis->passes_again && !failure->lessons.finishes_sometimes;
    return behaves_differently(failure, diagnosis->with_zeros) ||
           (is_steady && behaves_differently(failure, diagnosis->other_build));
}

/* An endless recursion can use up its time, or its room for errors, before it has filled a large
 * stack. */
static Trial *seek_overflow(Search *search, const Trial *failure) {
    const bool may_recurse =
        (failure->verdict == VERDICT_TIME_OUT || failure->verdict == VERDICT_ENDLESS) &&
        !failure->lessons.finishes_sometimes;
    const Program *const small = may_recurse ? build_with_small_stack(&search->build) : NULL;
    Trial *const trial = small != NULL ? trial_run(&search->runner, &failure->test, small) : NULL;
    if (trial != NULL && verdict_overflows_stack(&trial->run))
        return trial;
    trial_free(trial);
    return NULL;
}

/* A program names each function that it takes from the C library. A call that ONLINE_JUDGE has
 * taken out is not among them. */
static bool has_freopen(Search *search) {
    Text program = {0};
    if (checks_for(&search->build.source) != 0 && text_has(search->build.source.text, "freopen"))
        files_read(search->build.plain.program.words[0], RUN_MAX_BYTES, &program,
                   search->runner.err);
    const bool has = text_has(program, "freopen");
    files_free(&program);
    return has;
}

/* Whether it does just the same on a case of another size. */
static bool ignores_input(Search *search, const Trial *failure) {
    const Mode mode = failure->test.mode;
    series_make(mode, series_designed_count(mode), 0, &search->draft);
    if (case_size(&search->draft) == case_size(&failure->test))
        series_make(mode, 1, 0, &search->draft);
    Trial *const other = trial_run(&search->runner, &search->draft, &failure->run.program);
    const bool is_same = other != NULL && other->verdict == failure->verdict &&
                         text_same(verdict_answer(&other->run), verdict_answer(&failure->run));
    trial_free(other);
    return is_same;
}

const Trial *diagnosis_finding(const Diagnosis *diagnosis, const Trial *failure) {
    const Trial *const other = diagnosis->other_build;
    if (failure->verdict == VERDICT_FINDING)
        return failure;
    return other != NULL && other->verdict == VERDICT_FINDING ? other : NULL;
}

Diagnosis diagnose_failure(Search *search, const Trial *failure) {
    Diagnosis diagnosis = {.other_build = run_other_build(search, failure)};
    diagnosis.uses_freopen = has_freopen(search) && ignores_input(search, failure);
    if (diagnosis_finding(&diagnosis, failure) != NULL)
        return diagnosis;
    diagnosis.passes_again = passes_again(failure);
    diagnosis.with_zeros = run_with_zeros(search, failure);
    diagnosis.builds_differ = builds_differ(&diagnosis, failure);
    diagnosis.small_stack = seek_overflow(search, failure);
    diagnosis.nearest_first_boards = count_nearest_first(search, failure);
    return diagnosis;
}

void diagnosis_free(Diagnosis *diagnosis) {
    trial_free(diagnosis->other_build);
    trial_free(diagnosis->with_zeros);
    trial_free(diagnosis->small_stack);
}
