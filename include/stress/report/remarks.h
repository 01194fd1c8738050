/* What a report's first line adds to its verdict. */
#ifndef STRESS_REPORT_REMARKS_H
#define STRESS_REPORT_REMARKS_H

#include "base/text.h"
#include "stress/compile/build.h"
#include "stress/plan/plan.h"
#include "stress/search/coverage.h"
#include "stress/search/doubts.h"
#include "stress/search/verdict.h"

/* All doubts on a pass, as ", but ..., and ...". Empty if there is none. */
Phrase remark_on_doubts(const Doubts *doubts, const Coverage *coverage, const Build *build);

/* These two are doubts, and a failure has them too. Each requires that it holds for the plan. */
Phrase remark_on_idle_sources(const StressPlan *plan);
Phrase remark_on_stray_option(const StressPlan *plan);

/* Why a checked program did not finish a case. */
const char *remark_on_unfinished(Verdict verdict);

#endif
