/* What the search knows about the whole board, and whether it must stop. */
#ifndef BISHOP_STATUS_H
#define BISHOP_STATUS_H

#include "base/observer.h"

typedef struct {
    Observer observer;
    int unit;      /* the common factor that has been taken out of all distances */
    int low, high; /* in units: no route is shorter than `low`, and one takes `high` */
    bool stopped;
} Status;

static inline bool status_must_stop(Status *status) {
    if (!status->stopped)
        status->stopped = observer_says_stop(status->observer, status->low * status->unit,
                                             status->high * status->unit);
    return status->stopped;
}

#endif
