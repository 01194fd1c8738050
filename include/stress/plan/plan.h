/* What the user has asked `solver stress` to do. */
#ifndef STRESS_PLAN_PLAN_H
#define STRESS_PLAN_PLAN_H

#include <stdbool.h>
#include <stdint.h>

#include "puzzle/case.h"
#include "puzzle/mode.h"
#include "testset/case_list.h"
#include "testset/generate.h"
#include "testset/series.h"

/* Without --cases, random boards go on past the least number while that is cheap. */
#define STRESS_LEAST_CASES SERIES_QUICK_CASES
#define STRESS_CHEAP_CASES 10000
#define STRESS_CHEAP_SECONDS 5
#define STRESS_USUAL_SEED 1
#define STRESS_MAX_CASES 999999
#define STRESS_MAX_JOBS 256
#define STRESS_SHRINK_SECONDS 15
#define STRESS_SAVED_NAME "stress-failure" /* how the name of a saved input starts */

typedef struct {
    Mode mode;
    int cases, jobs; /* 0 for the default, */
    double timeout;  /* and this too */
    uint64_t seed;
    bool quiet;
    const char *self;           /* how solver was called, for the replay line */
    const char *const *command; /* up to a NULL */
    bool is_list;               /* those words are folders, or several files, to test */
    const char *stray_option;   /* one of ours among the words of a command; or NULL */
    const char *const *input_files;
    int input_file_count;
    CaseList inputs; /* the cases in those files; if there are any, they replace ours */
} StressPlan;

/* The size of the designed set; 0 if the user's own inputs replace it. */
static inline int plan_designed(const StressPlan *plan) {
    return plan->inputs.count > 0 ? 0 : series_designed_count(plan->mode);
}

/* The case with a number, from 1. */
static inline void plan_case(const StressPlan *plan, int number, Case *test) {
    if (plan->inputs.count > 0)
        case_list_get(&plan->inputs, number, test);
    else
        series_make(plan->mode, number, plan->seed, test);
}

/* Source files that a command only got as arguments, as in `./a.out main.c`. The user may think
 * that we have tested them. An interpreter does run the source that it gets, so that one is not
 * idle. */
typedef struct {
    int count;
    const char *last;
} IdleSources;

IdleSources plan_idle_sources(const StressPlan *plan);

/* Whether a file has a name such as stress-failure.in or stress-failure-2.in. */
bool plan_is_saved_name(const char *path);

/* Whether a case is one that we have saved. `copy` is a file that holds just that case. */
bool plan_is_replay(const Case *test, const char *copy);

#endif
