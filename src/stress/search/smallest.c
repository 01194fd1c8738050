#include "stress/search/smallest.h"

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>

#include "base.h"
#include "base/text.h"
#include "bishop.h"
#include "platform.h"
#include "puzzle/case.h"
#include "puzzle/mode.h"
#include "stress/plan/plan.h"
#include "stress/run/runner.h"
#include "stress/search/verdict.h"
#include "testset/series.h"
#include "testset/shrink.h"

/* What we know of the solution on a small board with an enemy. */
typedef enum { ENEMY_UNTRIED, ENEMY_PASSES, ENEMY_FAILS } EnemyResult;

typedef struct {
    Search *search;
    EnemyResult with_enemy;
    Trial *failure; /* the smallest so far */
    double deadline;
    bool fewer_failed; /* with an enemy less than `failure`, in another way */
} Shrinking;

/* A board without enemies looks like a special case. If a solution that is always wrong were shown
 * one, its author would add an `if` for that, and miss the bug. So we show one only if the solution
 * passes the first designed board on which there is an enemy to capture. This runs that board. */
static Trial *try_with_enemy(Search *search, const Program *program) {
    Case *const test = &search->draft;
    int number = 0;
    do
        series_make(MODE_BISHOP, ++number, STRESS_USUAL_SEED, test);
    while (bishop_reachable(&test->board)->count == 0);
    return trial_run(&search->runner, test, program);
}

static bool may_drop_last_enemy(Shrinking *shrinking) {
    if (shrinking->with_enemy == ENEMY_UNTRIED) {
        Trial *const trial = try_with_enemy(shrinking->search, &shrinking->failure->run.program);
        shrinking->with_enemy =
            trial != NULL && verdict_passes(trial->verdict) ? ENEMY_PASSES : ENEMY_FAILS;
        trial_free(trial);
    }
    return shrinking->with_enemy == ENEMY_PASSES;
}

/* Takes a failure without enemies, and gives the one to show. */
static Trial *prefer_enemy(Search *search, Trial *failure) {
    Trial *const trial = try_with_enemy(search, &failure->run.program);
    if (trial == NULL || !search_blames_solution(trial)) {
        trial_free(trial);
        return failure;
    }
    trial_free(failure);
    return trial;
}

/* Notes what a variant has shown that does not fail in the same way. */
static void learn(Shrinking *shrinking, const Trial *trial) {
    const BishopBoard *const failing = &shrinking->failure->test.board;
    const BishopBoard *const board = &trial->test.board;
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
    const bool drops_last_enemy =
        bishop_enemy_count(board) == 0 && case_enemy_count(&old->test) > 0;
    if (drops_last_enemy && !may_drop_last_enemy(shrinking))
        return VARIANT_PASSES;
    const double seconds_left = shrinking->deadline - platform_seconds();
    Program program = old->run.program;
    if (program.clock_seconds > seconds_left)
        program.clock_seconds = seconds_left;
    Case *const variant = &shrinking->search->draft;
    *variant = old->test;
    variant->board = *board;
    Trial *const trial = seconds_left > 0 ? trial_run(old->run.runner, variant, &program) : NULL;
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

static Trial *shrink(Search *search, Trial *failure) {
    search->runner.activity = phrase("shrinking the input of case %d", failure->test.number);
    Shrinking shrinking = {.search = search,
                           .failure = failure,
                           .deadline = platform_seconds() + STRESS_SHRINK_SECONDS};
    const bool is_done = shrink_board(&failure->test.board, try_variant, &shrinking);
    /* Shrinking ends by itself only after it has tried to drop each enemy. */
    Trial *const smallest = shrinking.failure;
    smallest->lessons.needs_each_enemy = is_done && !shrinking.fewer_failed;
    return smallest;
}

Trial *smallest_failure(Search *search, Trial *failure) {
    assert(!verdict_passes(failure->verdict));
    const bool is_ours = failure->test.file == NULL;
    if (failure->test.mode == MODE_KNIGHT) {
        if (is_ours && failure->test.number > 1)
            failure->lessons.passing_size = failure->test.knight_size - 1; /* the case before it */
        return failure;
    }
    if (failure->lessons.finishes_sometimes || failure->lessons.ends_only_with_zeros)
        return failure; /* it took several runs on just this board to show that */
    if (is_ours && case_enemy_count(&failure->test) == 0)
        failure = prefer_enemy(search, failure);
    if (failure->verdict == VERDICT_TIME_OUT ||
        plan_is_replay(&failure->test, run_input(&failure->run).text) ||
        case_enemy_count(&failure->test) > SHRINK_MAX_ENEMIES)
        return failure;
    return shrink(search, failure);
}
