#include "stress/round.h"

#include <assert.h>

static int16_t *too_large_for(Round *round, const Case *test) {
    const bool shorei = test->mode == MODE_BISHOP && bishop_unreachable(&test->board)->count > 0;
    return shorei ? round->too_large_shorei : round->too_large;
}

/* Stops the runs that have not come back. */
static void drop_ahead(Round *round) {
    while (round->ahead_count > 0)
        trial_free(round->ahead[--round->ahead_count]);
    round->taken = round->done;
}

void round_leave_out_harder(Round *round, const Case *test) {
    int16_t *const too_large = too_large_for(round, test);
    for (int enemies = bishop_enemy_count(&test->board); enemies <= ROUND_MAX_ENEMIES; enemies++) {
        if (too_large[enemies] == 0 || too_large[enemies] > test->board.size)
            too_large[enemies] = (int16_t)test->board.size;
    }
    drop_ahead(round);
}

static bool has_more_cases(const Round *round) {
    const bool enough = round->enough_at > 0 && platform_seconds() > round->enough_at;
    return round->taken < round->last && !(enough && round->taken >= STRESS_LEAST_CASES);
}

static void take_case(Round *round) {
    const StressPlan *const plan = round->plan;
    Case test;
    round->taken++;
    if (plan->inputs.count > 0)
        case_list_get(&plan->inputs, plan->mode, round->taken, &test);
    else
        case_make(plan->mode, round->taken, plan->seed, &test);
    const int enemies = bishop_enemy_count(&test.board);
    const int too_large = too_large_for(round, &test)[enemies];
    round->most_enemies = max_int(round->most_enemies, enemies);
    if ((too_large > 0 && test.board.size >= too_large) ||
        (round->by_enemies && enemies != round->enemies))
        return;
    Trial *const trial = trial_new(round->runner, &test);
    if (trial != NULL)
        round->ahead[round->ahead_count++] = trial;
}

/* The next trial to start, if there is room for one and we have not had to stop an earlier one. */
static Trial *trial_to_start(const Round *round) {
    int going = 0;
    for (int i = 0; i < round->ahead_count && going < round->at_once; i++) {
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
    Runner *const runner = round->runner;
    runner->activity = phrase("case %d of %s%d%s", round->ahead[0]->test.number,
                              round->enough_at > 0 ? "at most " : "", round->last,
                              round->program.checked ? ", under sanitizers" : "");
    runner_watch(runner, &round->ahead[0]->run);
}

/* Starting comes first, so that our own work is done while the program runs. */
Trial *round_next(Round *round) {
    assert(round->at_once >= 1 && round->at_once <= STRESS_MAX_JOBS);
    while (!runner_must_stop(round->runner)) {
        Trial *const ready = trial_to_start(round);
        if (ready != NULL)
            trial_start(ready, &round->program);
        else if (round->ahead_count > 0 && round->ahead[0]->run.state != RUN_GOING)
            return hand_over(round);
        else if (round->ahead_count <= 2 * round->at_once && has_more_cases(round))
            take_case(round);
        else if (round->ahead_count > 0)
            wait_for_oldest(round);
        else
            break;
    }
    drop_ahead(round);
    return NULL;
}
