#include "cli/progress.h"

#include <signal.h>

#include "cli/platform.h"

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number) {
    platform_keep_catching(number, note_interrupt);
    interrupted = 1;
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
    const double seconds = platform_seconds() - progress->began;
    if (seconds >= progress->next_report && !options->quiet) {
        report(progress, seconds, low, high);
        progress->next_report = 2 * seconds;
    }
    return interrupted || (options->time_limit > 0 && seconds >= options->time_limit);
}

Observer progress_begin(Progress *progress) {
    progress->began = platform_seconds();
    progress->next_report = PROGRESS_FIRST_REPORT;
    interrupted = 0;
    const bool can_stop = progress->options->mode == MODE_BISHOP;
    progress->catches_int = can_stop && platform_catch(SIGINT, note_interrupt);
    progress->catches_term = can_stop && platform_catch(SIGTERM, note_interrupt);
    return (Observer){should_stop, progress};
}

void progress_end(Progress *progress) {
    /* After a signal the run only writes its answer and ends; a second one must not lose that. */
    if (progress->catches_int && !interrupted)
        signal(SIGINT, SIG_DFL);
    if (progress->catches_term && !interrupted)
        signal(SIGTERM, SIG_DFL);
    progress->interrupted = interrupted;
}
