/* Decides which trials to run. It writes no report. A trial that it gives is the caller's to free;
 * NULL means that it found none, or that the runner must stop. */
#ifndef STRESS_SEARCH_H
#define STRESS_SEARCH_H

#include "stress/build.h"
#include "stress/pass.h"
#include "stress/round.h"

/* All that the test of one solution holds. */
typedef struct {
    const StressPlan *plan;
    Runner runner;
    Build build;
    Round round;
    Case variant; /* for shrinking; it is too large for a small stack */
    Pass pass;    /* what has been checked so far */
} Search;

/* NULL, with a message, if it cannot be made. */
Search *search_new(const StressPlan *plan, FILE *err);
void search_free(Search *search);

/* The first failure of the plain program, or else of the checked one. */
Trial *search_failure(Search *search);

/* After that has given a time-out: another kind of failure, on an easier case. It goes from the
 * fewest enemies upwards. */
Trial *search_easier(Search *search, const Case *late);

/* Takes a failure, and gives back the same kind of failure on the smallest board that it finds. */
Trial *search_shrink(Search *search, Trial *failure);

/* Whether the same program passes on the same input at a second try. */
bool search_passes_again(const Trial *failure);

/* What the checked program finds on the input on which the plain one has failed. */
Trial *search_finding(Search *search, const Trial *failure);

/* Whether an empty program crashes on this case too, as with a new javac and an old java. If so,
 * it says that. */
bool search_tools_are_broken(const Search *search, const Case *test);

#endif
