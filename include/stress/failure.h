/* The report on a failure. */
#ifndef STRESS_FAILURE_H
#define STRESS_FAILURE_H

#include "stress/source.h"
#include "stress/trial.h"

/* The verdict, the file in which the input is saved, what went wrong, and why our answer holds. */
void failure_report(FILE *out, const Trial *trial, const Source *source, const char *saved);

/* Just what the sanitizers found. */
void failure_report_finding(FILE *out, const Trial *trial, const Source *source);

/* wrong.c: the part of the report that says how an answer is wrong. */
void wrong_explain(FILE *out, const Trial *trial, const Source *source);
void wrong_show(FILE *out, const char *heading, Text answer); /* its start, under a heading */

#endif
