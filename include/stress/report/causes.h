/* Words a Diagnosis: what more runs have shown about a failure. */
#ifndef STRESS_REPORT_CAUSES_H
#define STRESS_REPORT_CAUSES_H

#include "stress/report/report.h"
#include "stress/search/diagnose.h"

void report_spin(const Report *report); /* for a trial that ends only with zeros */
void report_freopen(const Report *report);
void report_causes(const Report *report, const Diagnosis *diagnosis);

#endif
