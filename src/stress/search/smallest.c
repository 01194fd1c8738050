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
#include "testset/shrink.h"

typedef struct {
    Trial *failure; /* the smallest so far */
    Case *variant;
    double deadline;
    bool fewer_failed; /* with an enemy less than `failure`, in another way */
} Shrinking;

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
    const double seconds_left = shrinking->deadline - platform_seconds();
    Program program = old->run.program;
    if (program.clock_seconds > seconds_left)
        program.clock_seconds = seconds_left;
    shrinking->variant->board = *board;
    Trial *const trial =
        seconds_left > 0 ? trial_run(old->run.runner, shrinking->variant, &program) : NULL;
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
        failure->lessons.passing_size = test->knight_size - 1; /* the case before it */
    if (test->mode == MODE_KNIGHT || failure->verdict == VERDICT_TIME_OUT ||
        plan_is_replay(test, run_input(&failure->run).text) ||
        case_enemy_count(test) > SHRINK_MAX_ENEMIES)
        return failure;
    search->runner.activity = phrase("shrinking the input of case %d", test->number);
    search->draft = *test;
    Shrinking shrinking = {.failure = failure,
                           .variant = &search->draft,
                           .deadline = platform_seconds() + STRESS_SHRINK_SECONDS};
    const bool is_done = shrink_board(&search->draft.board, try_variant, &shrinking);
    /* Shrinking ends by itself only after it has tried to drop each enemy. */
    Trial *const smallest = shrinking.failure;
    smallest->lessons.needs_each_enemy = is_done && !shrinking.fewer_failed;
    return smallest;
}
