/* `solver stress`: looks for a small input on which the user's solution fails, and says why. */
#ifndef STRESS_STRESS_H
#define STRESS_STRESS_H

#include "testset/case.h"

/* Without --cases, random boards go on past the least number while that is cheap. */
#define STRESS_LEAST_CASES SERIES_QUICK_CASES
#define STRESS_CHEAP_CASES 10000
#define STRESS_CHEAP_SECONDS 5
#define STRESS_MAX_CASES 999999
#define STRESS_MAX_JOBS 256
#define STRESS_SHRINK_SECONDS 15

typedef struct {
    Mode mode;
    int cases, jobs; /* 0 for the default, */
    double timeout;  /* and this too */
    uint64_t seed;
    bool quiet;
    const char *self;           /* how solver was called, for the replay line */
    const char *const *command; /* or a source file and its arguments; up to a NULL */
    CaseList inputs;            /* if it has any, they replace ours */
} StressPlan;

enum { STRESS_PASSED, STRESS_FAILED, STRESS_UNTESTED };

/* Gives one of those as the exit status, or 128 + a signal. Requires a platform_host. */
int stress_run(const StressPlan *plan, FILE *out, FILE *err);

#endif
