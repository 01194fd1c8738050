/* The caller's side of a Watch: the clock, progress reports and Ctrl-C. */
#ifndef MONITOR_H
#define MONITOR_H

#include <time.h>

#include "options.h"

#define MONITOR_FIRST_REPORT 2.0 /* seconds; each later report comes at twice the time */

/* Start with `options` and `err` set and the rest 0. */
typedef struct {
    const Options *options;
    FILE *err;
    struct timespec began;
    double next_report;
    bool hinted;      /* --time-limit has been mentioned */
    bool interrupted; /* by Ctrl-C; valid after monitor_end */
    void (*old_handler)(int);
} Monitor;

/* Starts the clock for one case. For a bishop, Ctrl-C is caught until monitor_end. */
Watch monitor_begin(Monitor *monitor);
void monitor_end(Monitor *monitor);

#endif
