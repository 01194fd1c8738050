/* Where and why a run broke off. An explanation includes the standard error. */
#ifndef STRESS_REPORT_CRASH_H
#define STRESS_REPORT_CRASH_H

#include "base/text.h"
#include "platform.h"
#include "stress/report/report.h"
#include "stress/run/runner.h"

Phrase crash_name(const Process *process); /* as "exit status 134: an abort" */
void crash_explain(const Report *report);
void crash_explain_finding(const Report *report, const Run *run);
void crash_point_at(const Report *report, long number); /* quotes that line, unless it is 0 */
void crash_show_errors(const Report *report);           /* with the line that they name */

#endif
