#include "stress/search/search.h"

#include <limits.h>
#include <stdlib.h>

#include "base.h"
#include "base/text.h"
#include "bishop.h"
#include "platform.h"
#include "puzzle/mode.h"
#include "stress/compile/checks.h"
#include "stress/compile/source.h"
#include "stress/search/late.h"
#include "stress/search/round.h"
#include "stress/search/verdict.h"

#define SLOW_SHARE 0.25 /* of the limit. After a time-out, no harder case follows one so slow. */

/* What makes a case hard. A solution need not search a Shorei board, so those are a kind apart. */
typedef struct CaseRecord {
    double seconds; /* of the plain program; 0 if that is not known */
    int size, enemies;
    bool shorei;
    bool checked;  /* a checked program has passed it */
    bool too_hard; /* it is as hard as a slow one */
} CaseRecord;

/* The cases that every run of this plan has, however slow the machine is. */
static int sure_cases(const StressPlan *plan) {
    const bool has_random_cases = plan->mode == MODE_BISHOP && plan->inputs.count == 0;
    if (has_random_cases)
        return plan->cases > 0 ? plan->cases : STRESS_LEAST_CASES;
    const int listed = plan->inputs.count + plan_designed(plan);
    return plan->cases > 0 ? min_int(listed, plan->cases) : listed;
}

Search *search_new(const StressPlan *plan, FILE *err, FILE *progress) {
    const size_t count = (size_t)sure_cases(plan) + 1;
    Search *const search = calloc(1, sizeof *search);
    CaseRecord *const records = calloc(count, sizeof *records);
    bool *const wanted = calloc(count, sizeof *wanted);
    if (search == NULL || records == NULL || wanted == NULL) {
        MESSAGE(err, "out of memory");
    } else if (runner_open(&search->runner, err, progress)) {
        search->plan = plan;
        search->records = records;
        search->wanted = wanted;
        build_init(&search->build, plan, &search->runner);
        return search;
    }
    free(wanted);
    free(records);
    free(search);
    return NULL;
}

void search_free(Search *search) {
    build_free(&search->build);
    runner_close(&search->runner);
    free(search->wanted);
    free(search->records);
    free(search);
}

static CaseRecord record_of(const Case *test, double seconds) {
    const bool shorei = test->mode == MODE_BISHOP && bishop_unreachable(&test->board)->count > 0;
    return (CaseRecord){.seconds = seconds,
                        .size = case_size(test),
                        .enemies = case_enemy_count(test),
                        .shorei = shorei};
}

/* Leaves out the cases that are at least as hard as one on which a program was too slow. */
static void leave_out_harder(Search *search, CaseRecord slow) {
    for (int number = 1; number <= sure_cases(search->plan); number++) {
        CaseRecord *const record = &search->records[number];
        if (record->shorei == slow.shorei && record->size >= slow.size &&
            record->enemies >= slow.enemies && record->seconds >= slow.seconds / 2) {
            record->too_hard = true;
            search->wanted[number] = false;
        }
    }
}

static Trial *search_plain(Search *search) {
    const StressPlan *const plan = search->plan;
    const int sure = sure_cases(plan);
    const bool may_go_on = plan->mode == MODE_BISHOP && plan->inputs.count == 0 && plan->cases == 0;
    Round round;
    round_init(&round, plan, &search->runner, &search->build.plain.program,
               may_go_on ? STRESS_CHEAP_CASES : sure);
    if (may_go_on)
        round.enough_at = platform_seconds() + STRESS_CHEAP_SECONDS;
    for (;;) {
        Trial *trial = round_next(&round);
        if (trial != NULL && trial->verdict == VERDICT_TIME_OUT)
            trial = late_try_again(trial, &search->coverage);
        if (trial == NULL || !verdict_passes(trial->verdict))
            return trial;
        coverage_count(&search->coverage, trial);
        if (trial->test.number <= sure)
            search->records[trial->test.number] = record_of(&trial->test, run_seconds(&trial->run));
        trial_free(trial);
    }
}

/* Checks need more time and room, and a sanitizer's library may not work here. None of that is the
 * solution's fault. */
static bool is_own_fault(const Trial *trial) {
    if (trial->verdict == VERDICT_CRASH || trial->verdict == VERDICT_ENDLESS)
        return checks_are_light(trial->run.program.checks);
    return trial->verdict == VERDICT_WRONG || trial->lessons.finishes_sometimes ||
           (trial->verdict == VERDICT_FINDING && !verdict_lacks_room(&trial->run));
}

bool search_blames_solution(const Trial *trial) {
    if (trial->run.program.checks != 0)
        return is_own_fault(trial);
    if (trial->verdict == VERDICT_TIME_OUT)
        return !late_was_starved(&trial->run);
    return !verdict_passes(trial->verdict);
}

/* Gives a program the cases that no stronger one has finished. Cases that are harder than one that
 * it did not finish are left to the next program, if there is one. */
static Trial *search_checked(Search *search, const Program *program) {
    Round round;
    round_init(&round, search->plan, &search->runner, program, search->coverage.to_check);
    round.wanted = search->wanted;
    for (int number = 1; number <= round.last; number++)
        search->wanted[number] = !search->records[number].checked;
    for (Trial *trial = round_next(&round); trial != NULL; trial = round_next(&round)) {
        CaseRecord *const record = &search->records[trial->test.number];
        if (trial->verdict == VERDICT_TIME_OUT)
            late_try_checked(trial, record->seconds, &search->build);
        if (search_blames_solution(trial))
            return trial;
        record->checked = verdict_passes(trial->verdict);
        if (!record->checked && !checks_are_weakest(&search->build.checks))
            leave_out_harder(search, *record);
        coverage_count_checked(&search->coverage, trial);
        trial_free(trial);
    }
    return NULL;
}

Trial *search_failure(Search *search) {
    Coverage *const coverage = &search->coverage;
    Trial *failure = search_plain(search);
    if (checks_for(&search->build.source) != 0)
        coverage->to_check = sure_cases(search->plan);
    for (int i = 0; failure == NULL && coverage->checked < coverage->to_check; i++) {
        const Program *const program = checks_program(&search->build.checks, i);
        if (program == NULL)
            break;
        failure = search_checked(search, program);
    }
    if (failure == NULL)
        build_for_judges_release(&search->build);
    coverage->own_file = source_own_file(&search->build.source, &search->runner);
    return failure;
}

static void note_slow(Search *search, const Case *slow) {
    const CaseRecord record = record_of(slow, 0);
    leave_out_harder(search, record);
    search->coverage.slow_enemies = min_int(search->coverage.slow_enemies, record.enemies);
}

/* Tries the later cases that have so many enemies, and are not too hard. */
static Trial *search_with_enemies(Search *search, int after, int enemies) {
    Round round;
    round_init(&round, search->plan, &search->runner, &search->build.plain.program,
               sure_cases(search->plan));
    round.wanted = search->wanted;
    for (int number = 1; number <= round.last; number++) {
        const CaseRecord *const record = &search->records[number];
        search->wanted[number] = number > after && record->enemies == enemies && !record->too_hard;
    }
    for (Trial *trial = round_next(&round); trial != NULL; trial = round_next(&round)) {
        search->coverage.tried_easier = true;
        const bool late = trial->verdict == VERDICT_TIME_OUT;
        if (verdict_passes(trial->verdict))
            coverage_count(&search->coverage, trial);
        else if (!late)
            return trial;
        if (late || run_seconds(&trial->run) > SLOW_SHARE * round.program->seconds)
            note_slow(search, &trial->test);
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
        search->records[number] = record_of(&search->draft, 0);
        most_enemies = max_int(most_enemies, search->records[number].enemies);
    }
    search->coverage.slow_enemies = INT_MAX;
    note_slow(search, late);
    Trial *failure = NULL;
    for (int enemies = 0; failure == NULL && enemies <= most_enemies; enemies++)
        failure = search_with_enemies(search, late->number, enemies);
    search->coverage.left_out = last - search->coverage.passed - 1;
    return failure;
}
