#include "stress/search/round.h"

#include <assert.h>
#include <stddef.h>

#include "base.h"
#include "base/text.h"
#include "platform.h"
#include "puzzle/case.h"
#include "stress/search/verdict.h"

void round_init(Round *round, const StressPlan *plan, Runner *runner, const Program *program,
                int last) {
    *round = (Round){.plan = plan, .runner = runner, .program = program, .last = last};
}

/* A command runs in the user's folder, where it may use a fixed file. */
static int round_jobs(const Round *round) {
    if (round->plan->jobs > 0)
        return round->plan->jobs;
    return program_is_command(round->program) ? 1 : min_int(platform_cores(), STRESS_MAX_JOBS);
}

static bool wants(const Round *round, int number) {
    return round->wanted == NULL || round->wanted[number];
}

/* Stops the runs that have not come back. */
static void drop_ahead(Round *round) {
    while (round->ahead_count > 0)
        trial_free(round->ahead[--round->ahead_count]);
    round->taken = round->done;
}

static bool has_more_cases(const Round *round) {
    const bool enough = round->enough_at > 0 && platform_seconds() > round->enough_at;
    return round->taken < round->last && !(enough && round->taken >= STRESS_LEAST_CASES);
}

static void take_case(Round *round) {
    Case test;
    round->taken++;
    if (!wants(round, round->taken))
        return;
    plan_case(round->plan, round->taken, &test);
    Trial *const trial = trial_new(round->runner, &test);
    if (trial != NULL)
        round->ahead[round->ahead_count++] = trial;
}

/* The next trial to start, if there is room for one and we have not had to stop an earlier one. */
static Trial *trial_to_start(const Round *round, int jobs) {
    int going = 0;
    for (int i = 0; i < round->ahead_count && going < jobs; i++) {
        const RunState state = round->ahead[i]->run.state;
        if (state == RUN_READY)
            return round->ahead[i];
        if (state == RUN_GOING)
            going++;
        else if (state != RUN_ENDED)
            break;
    }
    return NULL;
}

/* Takes the oldest trial out of the round, and judges it. */
static Trial *hand_over(Round *round) {
    Trial *const trial = round->ahead[0];
    round->ahead_count--;
    for (int i = 0; i < round->ahead_count; i++)
        round->ahead[i] = round->ahead[i + 1];
    round->done = trial->test.number;

    const bool judged = trial_finish(trial);
    if (!judged || !verdict_passes(trial->verdict))
        drop_ahead(round);
    if (judged)
        return trial;
    trial_free(trial);
    return NULL;
}

static void wait_for_oldest(Round *round) {
    const int number = round->ahead[0]->test.number;
    const char *const how = round->program->checks != 0 ? ", with checks" : "";
    const char *const bound = round->enough_at > 0 ? "at most " : "";
    round->runner->activity = phrase("case %d of %s%d%s", number, bound, round->last, how);
    runner_watch(round->runner, &round->ahead[0]->run);
}

/* Starting comes first, so that our own work is done while the program runs. */
Trial *round_next(Round *round) {
    const int jobs = round_jobs(round);
    assert(jobs >= 1 && jobs <= STRESS_MAX_JOBS);
    for (int i = 0; i < round->ahead_count; i++) {
        if (!wants(round, round->ahead[i]->test.number))
            drop_ahead(round);
    }
    while (!runner_must_stop(round->runner)) {
        Trial *const ready = trial_to_start(round, jobs);
        if (ready != NULL)
            trial_start(ready, round->program);
        else if (round->ahead_count > 0 && round->ahead[0]->run.state != RUN_GOING)
            return hand_over(round);
        else if (round->ahead_count <= 2 * jobs && has_more_cases(round))
            take_case(round);
        else if (round->ahead_count > 0)
            wait_for_oldest(round);
        else
            break;
    }
    drop_ahead(round);
    return NULL;
}
