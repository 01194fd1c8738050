#include "monitor.h"

#include <signal.h>

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) {
    signal(number, note_interrupt); /* some systems forget a handler once it has run */
    interrupted = 1;
}

static double seconds_since(struct timespec began) {
    struct timespec now = began;
    timespec_get(&now, TIME_UTC);
    return difftime(now.tv_sec, began.tv_sec) + (double)(now.tv_nsec - began.tv_nsec) / 1e9;
}

static void report(Monitor *monitor, double seconds, int low, int high) {
    if (monitor->options->mode == MODE_KNIGHT) {
        message(monitor->err, "%.0f s: %d of %d pairs done", seconds, low, high);
        return;
    }
    message(monitor->err, "%.0f s: best route %d, lower bound %d", seconds, high, low);
    if (!monitor->hinted && monitor->options->time_limit == 0)
        message(monitor->err, "Ctrl-C or --time-limit SECONDS stops with the best route so far");
    monitor->hinted = true;
}

static bool should_stop(void *context, int low, int high) {
    Monitor *const monitor = context;
    const Options *const options = monitor->options;
    const double seconds = seconds_since(monitor->began);
    if (seconds >= monitor->next_report && !options->quiet) {
        report(monitor, seconds, low, high);
        monitor->next_report = 2 * seconds;
    }
    return interrupted || (options->time_limit > 0 && seconds >= options->time_limit);
}

Watch monitor_begin(Monitor *monitor) {
    timespec_get(&monitor->began, TIME_UTC);
    monitor->next_report = MONITOR_FIRST_REPORT;
    interrupted = 0;
    monitor->old_handler =
        monitor->options->mode == MODE_BISHOP ? signal(SIGINT, note_interrupt) : SIG_ERR;
    return (Watch){should_stop, monitor};
}

void monitor_end(Monitor *monitor) {
    /* After Ctrl-C the run only writes its answer and ends; a second press must not lose that. */
    if (monitor->old_handler != SIG_ERR && !interrupted)
        signal(SIGINT, monitor->old_handler);
    monitor->interrupted = interrupted;
}
