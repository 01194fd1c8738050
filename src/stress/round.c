#include "stress/round.h"

/* Shorei boards are a kind of their own, since a solution need not search them. */
static int kind_of(const Case *test) {
    return test->mode == MODE_BISHOP && bishop_unreachable(&test->board)->count > 0 ? 1 : 0;
}

static int hardness(const Case *test) {
    return test->mode == MODE_KNIGHT ? test->board.size : 1 + bishop_enemy_count(&test->board);
}

void round_skip_harder(Round *round, const Case *test) {
    round->too_hard[kind_of(test)] = hardness(test);
}

static Job *job_of(const Round *round, int number) {
    return &round->runner->jobs[number % round->runner->job_count];
}

static bool is_wanted(const Round *round, int number) {
    const bool enough = round->enough_at > 0 && platform_seconds() > round->enough_at;
    return number <= round->last && !(enough && number > STRESS_LEAST_CASES);
}

/* The job of a case that is skipped stays clear. */
static void prepare_case(Round *round, int number) {
    const StressPlan *const plan = round->plan;
    Job *const job = job_of(round, number);
    Case *const test = &job->trial.test;
    if (plan->inputs.count > 0)
        case_list_get(&plan->inputs, plan->mode, number, test);
    else
        case_make(plan->mode, number, plan->seed, test);
    const int too_hard = round->too_hard[kind_of(test)];
    if (too_hard == 0 || hardness(test) < too_hard)
        runner_prepare(round->runner, job);
}

/* Judges a job that is over. Unless it passed at once, the later ones are cleared to run again. */
static bool judge(Round *round, Job *job, int *taken) {
    Runner *const runner = round->runner;
    if (!runner_collect(runner, job))
        return false;
    if (job->trial.verdict <= VERDICT_LAYOUT)
        return true;
    for (; *taken > round->done; --*taken)
        runner_clear(job_of(round, *taken));
    /* A time-out is confirmed with nothing else running, unless it only ends a search for more. */
    const bool confirms = job->trial.verdict == VERDICT_TIME_OUT && runner->deadline == 0 &&
                          round->program.kind != PROGRAM_CHECKED;
    return !confirms || runner_try(runner, job, &round->program, true);
}

/* The next job to start, if there is room for one and no earlier job has had to be stopped. */
static Job *job_to_start(const Round *round, int taken) {
    int going = 0;
    for (int number = round->done + 1; number <= taken && going < round->at_once; number++) {
        const RunState state = job_of(round, number)->trial.state;
        if (state == RUN_READY)
            return job_of(round, number);
        if (state > RUN_ENDED)
            break;
        going += state == RUN_GOING ? 1 : 0;
    }
    return NULL;
}

/* Starting comes first, so that our own work is done while the program runs. */
Job *round_find_failure(Round *round) {
    Runner *const runner = round->runner;
    int taken = round->done; /* the number of the latest case that has a job */
    while (!runner_must_stop(runner)) {
        Job *const oldest = job_of(round, round->done + 1);
        Job *const next = job_to_start(round, taken);
        snprintf(runner->activity, sizeof runner->activity, "case %d of %s%d%s", round->done + 1,
                 round->enough_at > 0 ? "at most " : "", round->last,
                 round->program.kind == PROGRAM_CHECKED ? ", under sanitizers" : "");
        if (next != NULL) {
            runner_start(runner, next, &round->program, false);
        } else if (taken > round->done && oldest->trial.state != RUN_GOING) {
            round->done++;
            if (oldest->trial.state == RUN_NONE)
                continue;
            if (!judge(round, oldest, &taken))
                return NULL;
            if (oldest->trial.verdict > VERDICT_LAYOUT)
                return oldest;
            report_count_pass(round->summary, &oldest->trial);
            runner_clear(oldest);
        } else if (taken - round->done < runner->job_count && is_wanted(round, taken + 1)) {
            prepare_case(round, ++taken);
        } else if (taken > round->done) {
            runner_watch(runner, oldest);
        } else {
            break;
        }
    }
    return NULL;
}
