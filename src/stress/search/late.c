/* A run is late by the clock. That can be the solution's fault, or the machine may have been busy.
 * So the case runs again with nothing of ours beside it, and then the processor time counts.
 *
 * If it passes now, the first run is still evidence. Say that the limit is 1 s, and that the second
 * run needs 0.01 s:
 *   - The first one used the processor for 1 s. Then the solution sometimes does not finish.
 *   - It used 0.01 s, on a quiet machine. Then it waited for something, and the pass has a doubt.
 *   - It used 0.01 s, on a machine that gave us a hundredth of a core. That costs nothing. */
#include <time.h>

#include "stress/search/search.h"

#define PROBE_WORK 0.1       /* seconds of the processor, */
#define PROBE_SECONDS 0.5    /* or of the clock, whichever is over first */
#define START_SECONDS 0.02   /* that a run may wait for its turn on a quiet machine */
#define FAR_MORE 4           /* times the work. A busy machine slows a core by less. */
#define NOISE_SECONDS 0.05   /* of the processor, as for filling a cache */
#define NEARLY_ALL 0.9       /* of the limit */
#define OVERFLOW_SECONDS 1.5 /* in which a small stack is full */

/* How many seconds a second of work takes now: 1 on a quiet machine. */
static double measure_load(void) {
    const clock_t first_tick = clock();
    const double began = platform_seconds();
    double worked = 0, elapsed = 0;
    while (worked < PROBE_WORK && elapsed < PROBE_SECONDS && platform_caught() == 0) {
        worked = (double)(clock() - first_tick) / CLOCKS_PER_SEC;
        elapsed = platform_seconds() - began;
    }
    return worked > 0 && elapsed > worked ? elapsed / worked : 1;
}

/* Whether a load explains how long a run took. A load changes, so it may have waited twice as long
 * as this one says. */
static bool was_held_up(const Run *run, double load) {
    const double waiting = 2 * (load - 1);
    return PLATFORM_KNOWS_BUSY &&
           run->process.elapsed <= (1 + waiting) * (run_seconds(run) + START_SECONDS);
}

/* Whether a run has taken most of the processor time that it could get, and needed none of that. */
static bool has_spun(const Run *late, const Run *again, double load) {
    const double seconds = run_seconds(late);
    return PLATFORM_KNOWS_BUSY && seconds * load >= late->program.seconds / 2 &&
           seconds >= FAR_MORE * run_seconds(again) + NOISE_SECONDS;
}

/* Takes both, and gives the late one as a failure. */
static Trial *blame(Trial *late, Trial *again) {
    late->lessons.finishes_sometimes = true;
    late->lessons.seconds_again = run_seconds(&again->run);
    trial_free(again);
    return late;
}

Trial *late_try_checked(Trial *trial, double plain_seconds) {
    const Program *const program = &trial->run.program;
    if (trial->verdict != VERDICT_TIME_OUT || checks_may_take(program->seconds, plain_seconds))
        return trial;
    Trial *const again = trial_run(trial->run.runner, &trial->test, program);
    if (again != NULL && verdict_passes(again->verdict) && has_spun(&trial->run, &again->run, 1))
        return blame(trial, again);
    trial_free(again);
    return trial;
}

Trial *late_try_again(Search *search, Trial *late, int jobs) {
    const bool was_compiling = checks_pause(&search->build.checks);
    Program patient = late->run.program;
    patient.patient = true;
    const double load = measure_load();
    Trial *const again = trial_run(&search->runner, &late->test, &patient);
    if (again == NULL || !verdict_passes(again->verdict)) {
        trial_free(late);
        return again;
    }
    if (was_compiling)
        checks_begin(&search->build.checks);
    const double own_load = (double)(was_compiling ? jobs + 1 : jobs) / platform_cores();
    const double first_load = own_load > 1 ? load * own_load : load;
    const bool spun = has_spun(&late->run, &again->run, first_load);
    if (spun && !program_is_command(&patient)) /* a command's first run may compile */
        return blame(late, again);
    const bool used_its_time = run_seconds(&late->run) >= NEARLY_ALL * patient.seconds;
    if (again->run.process.elapsed > patient.seconds && !was_held_up(&again->run, load))
        coverage_count_waiting(&search->coverage, again);
    else if (spun || used_its_time || !was_held_up(&late->run, first_load))
        coverage_count_late(&search->coverage, late);
    trial_free(late);
    return again;
}

/* An endless recursion can use up its time, or its room for errors, before it has filled a large
 * stack. */
Trial *late_seek_overflow(Search *search, Trial *trial) {
    const bool may_recurse =
        (trial->verdict == VERDICT_TIME_OUT || trial->verdict == VERDICT_ENDLESS) &&
        !trial->lessons.finishes_sometimes;
    const Program *const small = may_recurse ? build_with_small_stack(&search->build) : NULL;
    if (small == NULL)
        return trial;
    Program program = *small;
    program.seconds = OVERFLOW_SECONDS;
    program.patient = true;
    Trial *const other = trial_run(&search->runner, &trial->test, &program);
    const bool overflows =
        other != NULL && other->verdict == VERDICT_CRASH && verdict_overflows_stack(&other->run);
    trial_free(overflows ? trial : other);
    return overflows ? other : trial;
}
