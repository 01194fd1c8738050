/* Words what the other rooms have found. Nothing here starts a program. */
#ifndef STRESS_REPORT_REPORT_H
#define STRESS_REPORT_REPORT_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "platform.h"
#include "stress/compile/build.h"
#include "stress/compile/source.h"
#include "stress/plan/plan.h"
#include "stress/run/runner.h"
#include "stress/search/coverage.h"
#include "stress/search/search.h"
#include "stress/search/trial.h"
#include "stress/search/verdict.h"
#include "testset/case.h"

typedef struct {
    FILE *out;
    const StressPlan *plan;
    const Source *source;
    const Trial *trial;
    const char *saved; /* the file that holds its input */
} Report;

/* failure.c writes the first line, which needs no diagnosis. Then it writes the rest, always in
 * this order: the line that a check or a runtime names, the input, and the two answers. */
void report_verdict(const Report *report);
void report_failure(const Report *report, const Diagnosis *diagnosis);

/* The report's first line in other words, for a list of files. */
Phrase report_failure_summary(const Report *report);

/* The command that repeats a failure. */
void report_replay(FILE *out, const StressPlan *plan, const char *saved);

/* causes.c: what more runs have shown about it. */
void report_freopen(const Report *report);
void report_causes(const Report *report, const Diagnosis *diagnosis);

/* pass.c: what was checked, and no more. It gives its first line in other words. */
typedef struct {
    Phrase summary;
    bool has_doubt;
} Pass;
Pass report_pass(FILE *out, const Coverage *coverage, const Build *build);

/* For a first line: that a command was given source files, which we did not build; or empty. */
Phrase report_idle_sources(const StressPlan *plan);

/* Likewise, that it was given one of our own options. */
Phrase report_stray_option(const StressPlan *plan);

/* What the easier cases have shown after a time-out. */
void report_easier_fails(FILE *out);
void report_easier_pass(FILE *out, const Coverage *coverage);

/* built.c: the compiler's errors; and one line on how a source file was built. */
void report_rejection(FILE *err, const Build *build);
void report_built(FILE *out, const Build *build);

/* crash.c: where and why a run broke off. An explanation includes the standard error. */
Phrase crash_name(const Process *process); /* as "exit status 134: an abort" */
void crash_explain(const Report *report);
void crash_explain_finding(const Report *report, const Run *run);
void crash_point_at(const Report *report, long number);    /* quotes that line, unless it is 0 */
void crash_show_errors(const Report *report, Text errors); /* with the line that they name */

/* wrong.c: how the answer differs from ours, and why ours holds. */
void wrong_compare(const Report *report, const Diagnosis *diagnosis);

/* table.c: the same for a knight's table that has the right number of integers. */
void table_compare(const Report *report, const Comparison *found);

/* save.c: saves an input under a free name, or finds it saved. `copy` is a file that holds it. */
bool save_failure(const Case *test, const char *copy, Path *saved, FILE *err);

#endif
