/* How an answer differs from ours, and why ours holds. */
#ifndef STRESS_REPORT_WRONG_H
#define STRESS_REPORT_WRONG_H

#include "stress/report/report.h"
#include "stress/search/diagnose.h"

void wrong_compare(const Report *report, const Diagnosis *diagnosis);

#endif
