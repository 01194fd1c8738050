/* A trial is one run of a program on one case, with its verdict. A function that fails here has
 * said why, or a signal has come; either way the runner must stop. */
#ifndef STRESS_SEARCH_TRIAL_H
#define STRESS_SEARCH_TRIAL_H

#include <stdbool.h>

#include "base/text.h"
#include "puzzle/case.h"
#include "stress/run/runner.h"
#include "stress/search/verdict.h"

/* What the runs on smaller inputs, or a second try, have shown about a failure. All zeros claim
 * nothing. */
typedef struct {
    bool shrunk;               /* its board is a smaller form of the case's own */
    bool needs_each_enemy;     /* it passed without any one of them */
    int passing_size;          /* the largest n below its own that passed, with as many enemies */
    bool finishes_sometimes;   /* it was late, but passed at a second try, */
    double seconds_again;      /* in so little time */
    bool ends_only_with_zeros; /* it was late with a pattern in its new variables */
} Lessons;

typedef struct {
    Case test;
    Lessons lessons;
    Run run;
    Text right; /* this and the case's answer are there only if the run ended by itself */
    Verdict verdict;
} Trial;

/* Copies a case, without its answer, and writes the input. The caller owns the trial. */
Trial *trial_new(Runner *runner, const Case *test);
bool trial_start(Trial *trial, const Program *program);
bool trial_finish(Trial *trial); /* waits for the run, and judges it */

/* Those three in a row. */
Trial *trial_run(Runner *runner, const Case *test, const Program *program);

/* Whether two trials on one case have the same verdict, and if that is a wrong answer, the same
 * one. */
bool trial_behaves_like(const Trial *trial, const Trial *other);

/* Also takes NULL. */
void trial_free(Trial *trial);

#endif
