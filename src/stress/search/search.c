#include "stress/search/search.h"

#include "stress/search/round.h"

#define SLOW_SHARE 0.25 /* of the limit. After a time-out, no harder case follows one so slow. */
#define MAX_SLOW 100    /* cases that we remember; past that, we only leave out fewer */

struct CaseRecord {
    double seconds; /* of the plain program */
    bool checked;
};

/* The cases that every run of this plan has, however slow the machine is. */
static int sure_cases(const StressPlan *plan) {
    const bool has_random_cases = plan->mode == MODE_BISHOP && plan->inputs.count == 0;
    if (has_random_cases)
        return plan->cases > 0 ? plan->cases : STRESS_LEAST_CASES;
    const int listed = plan->inputs.count + plan_designed(plan);
    return plan->cases > 0 ? min_int(listed, plan->cases) : listed;
}

Search *search_new(const StressPlan *plan, FILE *err, FILE *progress) {
    Search *const search = calloc(1, sizeof *search);
    struct CaseRecord *const records = calloc((size_t)sure_cases(plan) + 1, sizeof *records);
    if (search == NULL || records == NULL) {
        MESSAGE(err, "out of memory");
    } else if (runner_open(&search->runner, err, progress)) {
        search->plan = search->build.plan = plan;
        search->build.runner = &search->runner;
        search->records = records;
        return search;
    }
    free(records);
    free(search);
    return NULL;
}

void search_free(Search *search) {
    build_free(&search->build);
    runner_close(&search->runner);
    free(search->records);
    free(search);
}

/* What makes a case hard. A solution need not search a Shorei board, so those are a kind apart. */
typedef struct {
    int size, enemies;
    bool shorei;
    double seconds; /* of the plain program; 0 if that is not known */
} Load;

static Load load_of(const Case *test, double seconds) {
    return (Load){.size = test->board.size,
                  .enemies = bishop_enemy_count(&test->board),
                  .shorei =
                      test->mode == MODE_BISHOP && bishop_unreachable(&test->board)->count > 0,
                  .seconds = seconds};
}

/* The cases on which a program was too slow. */
typedef struct {
    int count;
    Load loads[MAX_SLOW];
} SlowCases;

static void add_slow(SlowCases *slow, Load load) {
    if (slow->count < MAX_SLOW)
        slow->loads[slow->count++] = load;
}

static bool is_harder(const SlowCases *slow, Load load) {
    for (int i = 0; i < slow->count; i++) {
        const Load known = slow->loads[i];
        if (load.shorei == known.shorei && load.size >= known.size &&
            load.enemies >= known.enemies && load.seconds >= known.seconds / 2)
            return true;
    }
    return false;
}

static Trial *search_plain(Search *search) {
    const StressPlan *const plan = search->plan;
    const int sure = sure_cases(plan);
    const bool may_go_on = plan->mode == MODE_BISHOP && plan->inputs.count == 0 && plan->cases == 0;
    Round round = {.plan = plan,
                   .runner = &search->runner,
                   .program = &search->build.plain.program,
                   .last = may_go_on ? STRESS_CHEAP_CASES : sure,
                   .enough_at = may_go_on ? platform_seconds() + STRESS_CHEAP_SECONDS : 0};
    for (;;) {
        Trial *trial = round_next(&round);
        if (trial != NULL && trial->verdict == VERDICT_TIME_OUT)
            trial = late_try_again(trial, &search->coverage);
        if (trial == NULL || !verdict_passes(trial->verdict))
            return trial;
        coverage_count(&search->coverage, trial);
        if (trial->test.number <= sure)
            search->records[trial->test.number].seconds = run_seconds(&trial->run);
        trial_free(trial);
    }
}

/* The way of the checked programs through the cases. */
typedef struct {
    Search *search;
    SlowCases slow; /* for the program whose turn it is */
    Trial *failure;
} Checking;

static bool wants_check(const void *context, const Case *test) {
    const Checking *const checking = context;
    const struct CaseRecord *const record = &checking->search->records[test->number];
    return !record->checked && !is_harder(&checking->slow, load_of(test, record->seconds));
}

/* A checked run that is past the plain program's limit will most likely not finish. */
static void prepare_weaker(const void *context, const Run *slow) {
    Build *const build = &((const Checking *)context)->search->build;
    if (platform_seconds() - slow->process.began > build->plain.program.seconds)
        checks_begin_after(&build->checks, slow->program.checks);
}

/* The plain program has passed this case. Checks need more time and room, and a sanitizer's library
 * may not work here, so none of that is the solution's fault. */
static bool is_own_fault(const Trial *trial) {
    if (trial->verdict == VERDICT_CRASH || trial->verdict == VERDICT_ENDLESS)
        return checks_are_light(trial->run.program.checks);
    return trial->verdict == VERDICT_WRONG || trial->lessons.finishes_sometimes ||
           (trial->verdict == VERDICT_FINDING && !verdict_lacks_room(&trial->run));
}

/* Gives a program the cases that no stronger one has finished. Cases that are harder than one that
 * it did not finish are left to the next program, if there is one. */
static bool check_with(void *context, const Program *program, bool is_weakest) {
    Checking *const checking = context;
    Search *const search = checking->search;
    checking->slow.count = 0;
    Round round = {.plan = search->plan,
                   .runner = &search->runner,
                   .program = program,
                   .last = search->coverage.to_check,
                   .wants = wants_check,
                   .use_idle_core = prepare_weaker,
                   .context = checking};
    for (Trial *trial = round_next(&round); trial != NULL; trial = round_next(&round)) {
        struct CaseRecord *const record = &search->records[trial->test.number];
        trial = late_try_checked(trial, record->seconds);
        if (is_own_fault(trial)) {
            checking->failure = trial;
            return true;
        }
        record->checked = verdict_passes(trial->verdict);
        if (!record->checked && !is_weakest) {
            add_slow(&checking->slow, load_of(&trial->test, record->seconds));
            checks_begin_after(&search->build.checks, program->checks);
        }
        coverage_count_checked(&search->coverage, trial, record->seconds);
        trial_free(trial);
    }
    return search->coverage.checked == search->coverage.to_check;
}

Trial *search_failure(Search *search) {
    Checking checking = {.search = search, .failure = search_plain(search)};
    if (checking.failure == NULL && checks_for(&search->build.source) != 0) {
        search->coverage.to_check = sure_cases(search->plan);
        checks_try(&search->build.checks, check_with, &checking);
    }
    search->coverage.own_file = source_own_file(&search->build.source, &search->runner);
    return checking.failure;
}

/* The way through the cases that are easier than a time-out. */
typedef struct {
    SlowCases slow;
    int enemies; /* of the cases whose turn it is */
} Easing;

static bool wants_easier(const void *context, const Case *test) {
    const Easing *const easing = context;
    const Load load = load_of(test, 0);
    return load.enemies == easing->enemies && !is_harder(&easing->slow, load);
}

static void leave_out_harder(Search *search, Easing *easing, const Case *slow) {
    const Load load = load_of(slow, 0);
    add_slow(&easing->slow, load);
    search->coverage.slow_enemies = min_int(search->coverage.slow_enemies, load.enemies);
}

static Trial *search_while_quick(Search *search, Easing *easing, int after, int last) {
    const Program *const plain = &search->build.plain.program;
    Round round = {.plan = search->plan,
                   .runner = &search->runner,
                   .program = plain,
                   .after = after,
                   .last = last,
                   .wants = wants_easier,
                   .context = easing};
    for (Trial *trial = round_next(&round); trial != NULL; trial = round_next(&round)) {
        const bool late = trial->verdict == VERDICT_TIME_OUT;
        if (verdict_passes(trial->verdict))
            coverage_count(&search->coverage, trial);
        else if (!late)
            return trial;
        if (late || run_seconds(&trial->run) > SLOW_SHARE * plain->seconds)
            leave_out_harder(search, easing, &trial->test);
        trial_free(trial);
    }
    return NULL;
}

/* No clock ends this, so a slow machine tries the same boards as a fast one. */
Trial *search_easier(Search *search, const Case *late) {
    const int last = max_int(sure_cases(search->plan), late->number);
    int most_enemies = 0;
    for (int number = late->number + 1; number <= last && !runner_must_stop(&search->runner);
         number++) {
        plan_case(search->plan, number, &search->draft);
        most_enemies = max_int(most_enemies, bishop_enemy_count(&search->draft.board));
    }
    Easing easing = {0};
    search->coverage.slow_enemies = INT_MAX;
    leave_out_harder(search, &easing, late);
    Trial *failure = NULL;
    for (; failure == NULL && easing.enemies <= most_enemies; easing.enemies++)
        failure = search_while_quick(search, &easing, late->number, last);
    search->coverage.left_out = last - search->coverage.passed - 1;
    return failure;
}
