/* What the user has asked `solver stress` to do. */
#ifndef STRESS_PLAN_H
#define STRESS_PLAN_H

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

#endif
