/* The report on a failure. Nothing here runs a program. */
#ifndef STRESS_REPORT_REPORT_H
#define STRESS_REPORT_REPORT_H

#include "stress/compile/source.h"
#include "stress/plan/plan.h"
#include "stress/search/trial.h"

#define FAILURE_OUTPUT_LINES 6 /* that a report shows of an output */

typedef struct {
    FILE *out;
    const StressPlan *plan;
    const Source *source;
    const Trial *trial;
    const char *saved; /* the file that holds its input */
} Report;

/* The verdict, what went wrong, the input, and what smaller inputs have shown. */
void report_failure(const Report *report);

/* Adds what a trial of the other build shows, on the same input. False if that is nothing. */
bool failure_compare(const Report *report, const Trial *other);

/* The report's first line in other words, for a list of files. */
Phrase report_failure_summary(const Report *report);

/* crash.c: where and why a run broke off. An explanation includes the standard error. */
Phrase crash_name(const Process *process); /* as "exit status 134: an abort" */
void crash_explain(const Report *report);
void crash_explain_finding(const Report *report, const Run *run);
void crash_show_errors(const Report *report, Text errors); /* with the line that they name */

/* wrong.c: how an answer is wrong, and why ours holds. */
void wrong_explain(const Report *report);
void wrong_show(FILE *out, const char *heading, Text answer); /* its start */

/* save.c: saves an input under a free name, or finds it saved. `copy` is a file that holds it. */
bool save_failure(const Case *test, const char *copy, Path *saved, FILE *err);
bool save_is_replay(const Case *test); /* whether it comes from a file with such a name */

#endif
