/* What differs between the two online judges: one row of a table for each. */
#ifndef STRESS_RULES_JUDGE_H
#define STRESS_RULES_JUDGE_H

#include "stress/rules/language.h"
#include "testset/case.h"

#define JUDGE_MAX_LIMITS 5

/* A figure that is not `known` is our own choice. */
typedef struct {
    const char *languages; /* their names, with spaces between them */
    double seconds;
    int megabytes; /* 0 for no limit */
    bool knows_seconds, knows_megabytes;
} Limits;

typedef struct {
    const char *name;
    const char *mark;       /* a symbol that it defines besides ONLINE_JUDGE; or NULL */
    const char *java_class; /* the only one that it runs; NULL if we do not check that */
    bool reads_output_path;
    Limits limits[JUDGE_MAX_LIMITS];
} Judge;

const Judge *judge_of(Mode mode);

/* For each case. `language` is NULL for a command of no known language. */
Limits judge_limits(const Judge *judge, const Language *language);

#endif
