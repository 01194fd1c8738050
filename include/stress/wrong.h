/* The part of a failure's report that says how an answer is wrong. */
#ifndef STRESS_WRONG_H
#define STRESS_WRONG_H

#include "stress/trial.h"

/* `names_output_path` is whether the source file has that word. */
void wrong_explain(FILE *out, const Trial *trial, bool names_output_path);

#endif
