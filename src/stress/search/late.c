/* The limit is on the processor's time, so a late run is evidence even on a busy machine. The case
 * runs once more, with nothing of ours beside it. Say that the limit is 1 s, and that the first run
 * has used it up. The second run decides:
 *   - It passes in 0.01 s. Then the solution sometimes does not finish.
 *   - It passes in 0.9 s. Then the pass has a doubt.
 *   - The clock stops it after 0.5 s of work. Then the machine is too busy for a verdict.
 *   - It uses up the limit too, by working or by waiting. Then it is a time-out. */
#include "stress/search/late.h"

#include <stddef.h>

#include "base/text.h"
#include "platform.h"
#include "stress/compile/checks.h"
#include "stress/compile/warnings.h"
#include "stress/search/verdict.h"

#define FAR_MORE 4         /* times the work. A busy machine slows a core by less. */
#define ZEROS_SOONER 10    /* times. Some patterns take a few times as long to write as zeros. */
#define NOISE_SECONDS 0.05 /* of the processor, as for filling a cache */

/* A command's first run may have had to compile. */
bool late_has_spun(const Run *late, const Run *again) {
    const double seconds = run_seconds(late);
    return PLATFORM_KNOWS_BUSY && !program_is_command(&late->program) &&
           seconds >= late->program.seconds / 2 &&
           seconds >= FAR_MORE * run_seconds(again) + NOISE_SECONDS;
}

bool late_was_starved(const Run *run) {
    const bool by_clock = run->state == RUN_LATE && run->process.crash != CRASH_TOO_BUSY;
    return by_clock && run_seconds(run) < run->program.seconds && !run_has_slept(run);
}

/* Gives the second run, and notes in the late one if that shows a spin. */
static Trial *run_alone(Trial *late) {
    runner_wait_for_all(late->run.runner); /* the checked build may still be going */
    Trial *const again = trial_run(late->run.runner, &late->test, &late->run.program);
    if (again != NULL && verdict_passes(again->verdict) && late_has_spun(&late->run, &again->run)) {
        late->lessons.finishes_sometimes = true;
        late->lessons.seconds_again = run_seconds(&again->run);
    }
    return again;
}

static void give_no_verdict(const Trial *starved) {
    const Run *const run = &starved->run;
    const char *const or_else =
        run->knows_waiting ? "" : ", or the solution has waited for something";
    runner_fail(run->runner,
                phrase("no verdict: case %d got only %.2f s of the processor in %.1f s. This "
                       "computer is too busy%s",
                       starved->test.number, run_seconds(run), run->process.elapsed, or_else));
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
    if (again == NULL || again->verdict != VERDICT_TIME_OUT || !late_was_starved(&again->run))
        return again;
    give_no_verdict(again);
    trial_free(again);
    return NULL;
}

/* Whether the same program with zeros in place of the pattern ends in a small part of the time. To
 * fill a large array takes about as long with either, so that does not explain it. */
static bool ends_with_zeros(const Trial *late, Checks *checks) {
    const bool has_pattern = late->run.program.checks & CHECK_UNSET;
    const Program *const zeros = has_pattern ? checks_with_zeros(checks, &late->run.program) : NULL;
    if (zeros == NULL)
        return false;
    Program program = *zeros;
    program.seconds /= ZEROS_SOONER;
    Trial *const trial = trial_run(late->run.runner, &late->test, &program);
    const bool ends = trial != NULL &&
                      (verdict_passes(trial->verdict) || trial->verdict == VERDICT_WRONG) &&
                      late_has_spun(&late->run, &trial->run);
    trial_free(trial);
    return ends;
}

void late_try_checked(Trial *late, double plain_seconds, Build *build) {
    /* Most late runs are only slowed by the checks, and then we spend no more time on them. */
    const bool checks_explain_it = checks_may_take(late->run.program.seconds, plain_seconds);
    if (checks_explain_it && !warnings_name_unset(&build->warnings))
        return;
    const bool needs_zeros = ends_with_zeros(late, &build->checks);
    if (checks_explain_it && !needs_zeros)
        return;
    Trial *const again = run_alone(late);
    if (needs_zeros && again != NULL && again->verdict == VERDICT_TIME_OUT) {
        late->verdict = VERDICT_FINDING;
        late->lessons.ends_only_with_zeros = true;
    }
    trial_free(again);
}
