#include "cli/progress.h"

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

static void report(Progress *progress, double seconds, int low, int high) {
    if (progress->options->mode == MODE_KNIGHT) {
        message(progress->err, "%.0f s: %d of %d pairs done", seconds, low, high);
        return;
    }
    message(progress->err, "%.0f s: best route %d, lower bound %d", seconds, high, low);
    if (!progress->hinted && progress->options->time_limit == 0)
        message(progress->err, "Ctrl-C or --time-limit SECONDS stops with the best route so far");
    progress->hinted = true;
}

static bool should_stop(void *context, int low, int high) {
    Progress *const progress = context;
    const Options *const options = progress->options;
    const double seconds = seconds_since(progress->began);
    if (seconds >= progress->next_report && !options->quiet) {
        report(progress, seconds, low, high);
        progress->next_report = 2 * seconds;
    }
    return interrupted || (options->time_limit > 0 && seconds >= options->time_limit);
}

Observer progress_begin(Progress *progress) {
    timespec_get(&progress->began, TIME_UTC);
    progress->next_report = PROGRESS_FIRST_REPORT;
    interrupted = 0;
    progress->old_handler =
        progress->options->mode == MODE_BISHOP ? signal(SIGINT, note_interrupt) : SIG_ERR;
    return (Observer){should_stop, progress};
}

void progress_end(Progress *progress) {
    /* After Ctrl-C the run only writes its answer and ends; a second press must not lose that. */
    if (progress->old_handler != SIG_ERR && !interrupted)
        signal(SIGINT, progress->old_handler);
    progress->interrupted = interrupted;
}
