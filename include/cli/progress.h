/* The caller's side of an Observer: the clock, progress reports and Ctrl-C. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <time.h>

#include "cli/options.h"

#define PROGRESS_FIRST_REPORT 2.0 /* seconds; each later report comes at twice the time */

/* Start with `options` and `err` set and the rest 0. */
typedef struct {
    const Options *options;
    FILE *err;
    struct timespec began;
    double next_report;
    bool hinted;      /* --time-limit has been mentioned */
    bool interrupted; /* by Ctrl-C; valid after progress_end */
    void (*old_handler)(int);
} Progress;

/* Starts the clock for one case. For a bishop, Ctrl-C is caught until progress_end. */
Observer progress_begin(Progress *progress);
void progress_end(Progress *progress);

#endif
