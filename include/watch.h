/* The one callback through which a caller follows a long computation, and stops it. */
#ifndef WATCH_H
#define WATCH_H

#include <stdbool.h>
#include <stddef.h>

/* Work is over when `low` has risen to `high`. For a knight table they are the pairs done and all
 * pairs; for a bishop they are the proved lower bound and the best route's time.
 * A Watch of all zeros never stops anything. */
typedef struct {
    bool (*should_stop)(void *context, int low, int high);
    void *context;
} Watch;

static inline bool watch_report(Watch watch, int low, int high) {
    return watch.should_stop != NULL && watch.should_stop(watch.context, low, high);
}

#endif
