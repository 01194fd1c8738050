/* Shows where a knight's table is wrong, and a path for its first wrong value. */
#ifndef STRESS_REPORT_TABLE_H
#define STRESS_REPORT_TABLE_H

#include "stress/report/report.h"
#include "stress/search/verdict.h"

/* Requires a table that has the right number of integers. */
void table_compare(const Report *report, const Comparison *found);

#endif
