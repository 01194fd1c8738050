#include "stress/search.h"

#include <assert.h>

#define SLOW_SHARE 0.25 /* of the limit. After a time-out, no harder case follows one so slow. */

Search *search_new(const StressPlan *plan, FILE *err) {
    Search *const search = calloc(1, sizeof *search);
    if (search == NULL) {
        MESSAGE(err, "out of memory");
        return NULL;
    }
    search->plan = search->build.plan = plan;
    search->build.runner = &search->runner;
    if (runner_open(&search->runner, err, plan->quiet))
        return search;
    free(search);
    return NULL;
}

void search_free(Search *search) {
    build_pause(&search->build);
    runner_close(&search->runner);
    free(search);
}

static void begin_round(Search *search, const Program *program, int last) {
    const StressPlan *const plan = search->plan;
    const bool is_command = program->place == IN_USERS_FOLDER; /* which may use a fixed file */
    const int usual_jobs = is_command ? 1 : min_int(platform_cores(), STRESS_MAX_JOBS);
    search->round = (Round){.plan = plan,
                            .runner = &search->runner,
                            .program = *program,
                            .at_once = plan->jobs > 0 ? plan->jobs : usual_jobs,
                            .last = last};
}

/* The machine may just have been busy. So the case runs again, with nothing of ours beside it. */
static Trial *confirm_time_out(Search *search, Trial *late) {
    Program patient = search->build.plain;
    patient.patient = true;
    build_pause(&search->build);
    Trial *const trial = trial_run(&search->runner, &late->test, &patient);
    trial_free(late);
    return trial;
}

static Trial *search_plain(Search *search) {
    for (;;) {
        Trial *trial = round_next(&search->round);
        if (trial != NULL && trial->verdict == VERDICT_TIME_OUT)
            trial = confirm_time_out(search, trial);
        if (trial == NULL || !verdict_passes(trial->verdict))
            return trial;
        pass_count(&search->pass, trial);
        trial_free(trial);
    }
}

/* The plain program has passed, and the sanitizers need more time and memory than it does. So only
 * a finding or a wrong answer is a failure here. */
static Trial *search_checked(Search *search) {
    begin_round(search, &search->build.checked, search->pass.to_check);
    search->pass.checks = search->build.checks->name;
    for (;;) {
        Trial *const trial = round_next(&search->round);
        if (trial == NULL || trial->verdict == VERDICT_FINDING || trial->verdict == VERDICT_WRONG)
            return trial;
        pass_count(&search->pass, trial);
        if (trial->verdict != VERDICT_CRASH && !verdict_passes(trial->verdict))
            round_leave_out_harder(&search->round, &trial->test);
        trial_free(trial);
    }
}

Trial *search_failure(Search *search) {
    const StressPlan *const plan = search->plan;
    const Language *const language = search->build.source.language;
    Pass *const pass = &search->pass;
    pass->designed = plan->inputs.count > 0 ? 0 : case_count_designed(plan->mode);
    pass->is_checkable = language != NULL && language->is_c_family;

    const int listed = plan->inputs.count + pass->designed;
    const int asked = plan->cases > 0 ? plan->cases : STRESS_CHEAP_CASES;
    const bool has_random_cases = plan->mode == MODE_BISHOP && pass->designed > 0;
    pass->to_check = plan->cases > 0 ? min_int(listed, plan->cases) : listed;
    begin_round(search, &search->build.plain, has_random_cases ? asked : pass->to_check);
    if (has_random_cases && plan->cases == 0)
        search->round.enough_at = platform_seconds() + STRESS_CHEAP_SECONDS;

    Trial *failure = search_plain(search);
    if (failure == NULL && build_checked(&search->build)) {
        do
            failure = search_checked(search);
        while (failure == NULL && pass->checked == 0 && build_weaker(&search->build));
    }
    return failure;
}

static void leave_out_harder(Search *search, const Case *slow) {
    round_leave_out_harder(&search->round, slow);
    search->pass.slow_enemies =
        min_int(search->pass.slow_enemies, bishop_enemy_count(&slow->board));
}

static Trial *search_while_quick(Search *search) {
    for (;;) {
        Trial *const trial = round_next(&search->round);
        if (trial == NULL)
            return NULL;
        const bool late = trial->verdict == VERDICT_TIME_OUT;
        if (verdict_passes(trial->verdict))
            pass_count(&search->pass, trial);
        else if (!late)
            return trial;
        if (late || trial->run.process.seconds > SLOW_SHARE * trial->run.program.seconds)
            leave_out_harder(search, &trial->test);
        trial_free(trial);
    }
}

/* No clock ends this, so a slow machine tries the same boards as a fast one. */
Trial *search_easier(Search *search, const Case *late) {
    Round *const round = &search->round;
    if (round->enough_at > 0)
        round->last = max_int(STRESS_LEAST_CASES, late->number);
    round->enough_at = 0;
    round->program.patient = true;
    round->by_enemies = true;
    search->pass.slow_enemies = INT_MAX;
    leave_out_harder(search, late);
    Trial *failure = NULL;
    for (round->enemies = 0; failure == NULL && round->enemies <= round->most_enemies;
         round->enemies++) {
        round->done = round->taken = late->number;
        failure = search_while_quick(search);
    }
    search->pass.left_out = round->last - search->pass.passed - 1;
    return failure;
}

typedef struct {
    Trial *failure; /* the smallest so far */
    Case *variant;
    double deadline;
} Shrinking;

static VariantResult try_variant(void *context, const BishopBoard *board) {
    Shrinking *const shrinking = context;
    const Trial *const old = shrinking->failure;
    Program program = old->run.program;
    const double seconds_left = shrinking->deadline - platform_seconds();
    if (seconds_left <= 0)
        return VARIANT_UNTRIED;
    program.seconds = seconds_left < program.seconds ? seconds_left : program.seconds;
    program.patient = false;
    shrinking->variant->board = *board;
    Trial *const trial = trial_run(old->run.runner, shrinking->variant, &program);
    if (trial == NULL)
        return VARIANT_UNTRIED;
    if (trial->verdict != old->verdict || trial->run.process.crash != old->run.process.crash) {
        trial_free(trial);
        return VARIANT_PASSES;
    }
    trial->shrunk = true;
    trial->run.program = old->run.program; /* with its whole time */
    trial_free(shrinking->failure);
    shrinking->failure = trial;
    return VARIANT_FAILS;
}

Trial *search_shrink(Search *search, Trial *failure) {
    assert(!verdict_passes(failure->verdict));
    Runner *const runner = failure->run.runner;
    if (failure->test.mode == MODE_KNIGHT || failure->verdict == VERDICT_TIME_OUT ||
        bishop_enemy_count(&failure->test.board) > SHRINK_MAX_ENEMIES)
        return failure;
    runner->activity = phrase("shrinking the input of case %d", failure->test.number);
    search->variant = failure->test;
    Shrinking shrinking = {.failure = failure,
                           .variant = &search->variant,
                           .deadline = platform_seconds() + STRESS_SHRINK_SECONDS};
    shrink_board(&search->variant.board, try_variant, &shrinking);
    return shrinking.failure;
}

bool search_passes_again(const Trial *failure) {
    if (failure->verdict != VERDICT_WRONG && failure->verdict != VERDICT_CRASH)
        return false; /* a time-out has had its second try, and the others name their cause */
    Trial *const trial = trial_run(failure->run.runner, &failure->test, &failure->run.program);
    const bool passes = trial != NULL && verdict_passes(trial->verdict);
    trial_free(trial);
    return passes;
}

Trial *search_finding(Search *search, const Trial *failure) {
    if (failure->run.program.checked || !build_checked(&search->build))
        return NULL;
    bool cannot_run = false;
    do {
        Program program = search->build.checked;
        if (failure->verdict == VERDICT_TIME_OUT)
            program.seconds = LANGUAGE_USUAL_SECONDS; /* it will most likely use them all */
        Trial *const trial = trial_run(&search->runner, &failure->test, &program);
        if (trial == NULL || trial->verdict == VERDICT_FINDING)
            return trial;
        cannot_run = trial->verdict != failure->verdict && !verdict_passes(trial->verdict);
        trial_free(trial);
    } while (cannot_run && build_weaker(&search->build));
    return NULL;
}

bool search_tools_are_broken(const Search *search, const Case *test) {
    FILE *const err = search->runner.err;
    Search *const empty = search_new(search->plan, err);
    if (empty == NULL)
        return true;
    empty->build.source.is_stand_in = true;
    Trial *const trial =
        build_plain(&empty->build) ? trial_run(&empty->runner, test, &empty->build.plain) : NULL;
    const bool broken = trial != NULL && trial->verdict == VERDICT_CRASH;
    if (broken) {
        MESSAGE(err, "the tools for %s do not work here: even an empty program fails with:",
                search->build.language->name);
        text_excerpt(err, run_complaint(&trial->run), TEXT_EXCERPT_LINES, ANY_LETTERS);
    }
    trial_free(trial);
    search_free(empty);
    return broken;
}
