/* The limit is on the processor's time, so a late run is evidence even on a busy machine. The case
 * runs once more, with nothing of ours beside it. Say that the limit is 1 s, and that the first run
 * has used it up. The second run decides:
 *   - It passes in 0.01 s. Then the solution sometimes does not finish.
 *   - It passes in 0.9 s. Then the pass has a doubt.
 *   - The clock stops it after 0.5 s of work. Then the machine is too busy for a verdict.
 *   - It uses up the limit too, or it sleeps. Then it is a time-out. */
#include "stress/search/late.h"

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"
#include "platform.h"
#include "stress/compile/checks.h"
#include "stress/run/runner.h"
#include "stress/search/verdict.h"

#define FAR_MORE 4         /* times the work. A busy machine slows a core by less. */
#define NOISE_SECONDS 0.05 /* of the processor, as for filling a cache */

/* Whether a run has used most of its limit, and needed none of that. A command's first run may
 * have had to compile. */
static bool has_spun(const Run *late, const Run *again) {
    const double seconds = run_seconds(late);
    return PLATFORM_KNOWS_BUSY && !program_is_command(&late->program) &&
           seconds >= late->program.seconds / 2 &&
           seconds >= FAR_MORE * run_seconds(again) + NOISE_SECONDS;
}

/* Whether the clock has stopped a run that worked, and had time left. */
static bool was_starved(const Run *run) {
    const bool by_clock = run->state == RUN_LATE && run->process.crash != CRASH_TOO_BUSY;
    return by_clock && run_seconds(run) < run->program.seconds && !run_has_slept(run);
}

/* Gives the second run, and notes in the late one if that shows a spin. */
static Trial *run_alone(Trial *late) {
    runner_wait_for_all(late->run.runner); /* the checked build may still be going */
    Trial *const again = trial_run(late->run.runner, &late->test, &late->run.program);
    if (again != NULL && verdict_passes(again->verdict) && has_spun(&late->run, &again->run)) {
        late->lessons.finishes_sometimes = true;
        late->lessons.seconds_again = run_seconds(&again->run);
    }
    return again;
}

Trial *late_try_again(Trial *late, Coverage *coverage) {
    Trial *const again = run_alone(late);
    if (late->lessons.finishes_sometimes) {
        trial_free(again);
        return late;
    }
    if (again != NULL && verdict_passes(again->verdict) && coverage->late_case == 0)
        coverage->late_case = late->test.number;
    trial_free(late);
    if (again == NULL || again->verdict != VERDICT_TIME_OUT || !was_starved(&again->run))
        return again;
    runner_fail(
        again->run.runner,
        phrase(
            "no verdict: case %d got only %.2f s of the processor in %.1f s. This computer is too "
            "busy, or the solution has waited for something",
            again->test.number, run_seconds(&again->run), again->run.process.elapsed));
    trial_free(again);
    return NULL;
}

Trial *late_try_checked(Trial *trial, double plain_seconds) {
    if (trial->verdict == VERDICT_TIME_OUT &&
        !checks_may_take(trial->run.program.seconds, plain_seconds))
        trial_free(run_alone(trial));
    return trial;
}
