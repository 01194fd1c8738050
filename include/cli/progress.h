/* The command's side of an Observer: progress reports, the time limit, and stopping by signal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdio.h>

#include "base.h"
#include "cli/options.h"

#define PROGRESS_FIRST_REPORT 2.0 /* seconds; each later report comes at twice the time */

typedef struct {
    const Options *options;
    FILE *err;
    double began, next_report;
    bool hinted;      /* --time-limit has been mentioned */
    bool interrupted; /* by a signal; valid after progress_end */
} Progress;

static inline Progress progress_for(const Options *options, FILE *err) {
    return (Progress){.options = options, .err = err};
}

/* Starts the clock for one case. For a bishop, SIGINT and SIGTERM are caught until progress_end. */
Observer progress_begin(Progress *progress);
void progress_end(Progress *progress);

#endif
