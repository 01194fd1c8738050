/* The report on a failure. */
#ifndef STRESS_FAILURE_H
#define STRESS_FAILURE_H

#include "stress/source.h"
#include "stress/trial.h"

/* The verdict, the file in which the input is saved, what went wrong, and why our answer holds. */
void failure_report(FILE *out, const Trial *trial, const Source *source, const char *saved);

/* Just what the sanitizers found. */
void failure_report_finding(FILE *out, const Trial *trial, const Source *source);

/* save.c: saves an input under a free name, or finds it saved. `copy` is a file that holds it. */
bool save_failure(const Case *test, const char *copy, Path *saved, FILE *err);

/* wrong.c: the part of the report that says how an answer is wrong. */
void wrong_explain(FILE *out, const Trial *trial, const Source *source);
void wrong_show(FILE *out, const char *heading, Text answer); /* its start, under a heading */

#endif
