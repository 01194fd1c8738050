#include <assert.h>

#include "stress/report/report.h"
#include "stress/search/search.h"

typedef struct {
    Trial *failure; /* the smallest so far */
    Case *variant;
    double deadline;
    bool fewer_failed; /* with an enemy less than `failure`, in another way */
    bool cut_short;
} Shrinking;

/* Notes what a variant has shown that does not fail in the same way. */
static void learn(Shrinking *shrinking, const Trial *trial) {
    const BishopBoard *const failing = &shrinking->failure->test.board, *const board =
                                                                            &trial->test.board;
    Lessons *const lessons = &shrinking->failure->lessons;
    const bool passed = verdict_passes(trial->verdict);
    if (bishop_enemy_count(board) < bishop_enemy_count(failing))
        shrinking->fewer_failed = shrinking->fewer_failed || !passed;
    else if (passed && board->size < failing->size)
        lessons->passing_size = max_int(lessons->passing_size, board->size);
}

static VariantResult try_variant(void *context, const BishopBoard *board) {
    Shrinking *const shrinking = context;
    const Trial *const old = shrinking->failure;
    const double seconds_left = shrinking->deadline - platform_seconds();
    Program program = old->run.program;
    program.seconds = seconds_left < program.seconds ? seconds_left : program.seconds;
    program.patient = false;
    shrinking->variant->board = *board;
    Trial *const trial =
        seconds_left > 0 ? trial_run(old->run.runner, shrinking->variant, &program) : NULL;
    shrinking->cut_short = trial == NULL;
    if (trial == NULL)
        return VARIANT_UNTRIED;
    if (trial->verdict != old->verdict || trial->run.process.crash != old->run.process.crash) {
        learn(shrinking, trial);
        trial_free(trial);
        return VARIANT_PASSES;
    }
    trial->lessons.shrunk = true;
    trial->run.program = old->run.program; /* with its whole time */
    trial_free(shrinking->failure);
    shrinking->failure = trial;
    shrinking->fewer_failed = false;
    return VARIANT_FAILS;
}

Trial *smallest_failure(Search *search, Trial *failure) {
    assert(!verdict_passes(failure->verdict));
    const Case *const test = &failure->test;
    if (test->mode == MODE_KNIGHT && test->file == NULL && test->number > 1)
        failure->lessons.passing_size = test->board.size - 1; /* the case before it */
    if (test->mode == MODE_KNIGHT || failure->verdict == VERDICT_TIME_OUT || save_is_replay(test) ||
        bishop_enemy_count(&test->board) > SHRINK_MAX_ENEMIES)
        return failure;
    search->runner.activity = phrase("shrinking the input of case %d", test->number);
    search->scratch = *test;
    Shrinking shrinking = {.failure = failure,
                           .variant = &search->scratch,
                           .deadline = platform_seconds() + STRESS_SHRINK_SECONDS};
    shrink_board(&search->scratch.board, try_variant, &shrinking);
    /* Shrinking ends by itself only after it has tried to drop each enemy. */
    Trial *const smallest = shrinking.failure;
    smallest->lessons.needs_each_enemy = !shrinking.cut_short && !shrinking.fewer_failed &&
                                         bishop_enemy_count(&smallest->test.board) > 0;
    return smallest;
}

static bool passes_with(const Trial *failure, const Program *program) {
    Trial *const trial = trial_run(failure->run.runner, &failure->test, program);
    const bool passes = trial != NULL && verdict_passes(trial->verdict);
    trial_free(trial);
    return passes;
}

bool closer_passes_again(const Trial *failure) {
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

Trial *closer_other_build(Search *search, const Trial *failure) {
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

bool closer_passes_with_zeros(Search *search, const Trial *failure) {
    Program *const zeroed = &search->unset.zeroed.program;
    compiler_seek_unset(&search->build.compiler, &search->unset);
    zeroed->seconds = search->build.plain.program.seconds;
    zeroed->megabytes = search->build.plain.program.megabytes;
    const bool can_tell = failure->verdict == VERDICT_WRONG || failure->verdict == VERDICT_CRASH;
    return can_tell && search->unset.has_zeroed && passes_with(failure, zeroed);
}

void diagnose_tools(Search *search, const Case *test) {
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
