/* The one callback through which a caller follows a long computation, and stops it. */
#ifndef BASE_OBSERVER_H
#define BASE_OBSERVER_H

#include <stdbool.h>
#include <stddef.h>

/* Work is over when `low` has risen to `high`. For a knight table they are the pairs done and all
 * pairs; for a bishop they are the proved lower bound and the best route's time.
 * An Observer of all zeros never stops anything. */
typedef struct {
    bool (*should_stop)(void *context, int low, int high);
    void *context;
} Observer;

static inline bool observer_says_stop(Observer observer, int low, int high) {
    return observer.should_stop != NULL && observer.should_stop(observer.context, low, high);
}

#endif
