/* What the user may want to type: after a slip in the command, or to go on from a report. */
#ifndef STRESS_HINT_H
#define STRESS_HINT_H

#include "stress/language.h"
#include "stress/plan.h"

#define HINT_INPUTS "To use your own inputs: cat cases/*.in | solver stress --input - MODE SOLUTION"

/* errno says why the program could not start. */
void hint_cannot_start(FILE *err, const char *program);

/* Whether an interpreter wrote these errors because it was given a file that is not there. */
bool hint_lacks_its_file(FILE *err, const char *const *command, Text errors);

/* Each is left out if it is 0. */
typedef struct {
    const char *input, *interpreter;
    int cases;
} Change;

/* Ends a line with the command that runs the test again, changed so, and quoted for the shell. */
void hint_command(FILE *out, const StressPlan *plan, Change change);

/* After a time-out: the command for a faster interpreter, if the judge has one. */
void hint_faster(FILE *out, const StressPlan *plan, const Language *language);

#endif
