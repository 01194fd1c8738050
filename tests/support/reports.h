/* Reads the values out of a report of `solver stress`, whatever words stand around them. The
 * sentences themselves are pinned once, in tests/stress/test_reports.c. */
#ifndef REPORTS_H
#define REPORTS_H

#include "stress/search/verdict.h"
#include "support/shell.h"

/* These check the status and the first line. A doubt is a word or a value after its "but". */
void assert_passed(Outcome got, int cases);
void assert_doubted(Outcome got, int cases, const char *doubt);
void assert_failed(Outcome got, Verdict verdict, int number);

/* Checks that a line has these parts, in this order. A part does not match within a longer number.
 * A part that starts with ^ starts the line. */
#define assert_line(text, ...) check_line(text, false, (const char *const[]){__VA_ARGS__, NULL})
#define assert_first_line(text, ...)                                                               \
    check_line(text, true, (const char *const[]){__VA_ARGS__, NULL})
void check_line(const char *text, bool only_first, const char *const *parts);

/* Checks that the report names this place, as "a.c:5", and no longer name or number. */
void assert_points_at(Outcome got, const char *place);

/* Runs the last `solver stress` command that a report has printed, with its options unchanged. */
Outcome run_suggested(Outcome got);

#endif
