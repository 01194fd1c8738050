#include "cli/progress.h"

#include "base/text.h"
#include "platform.h"
#include "puzzle/mode.h"

static void report(Progress *progress, double seconds, int low, int high) {
    if (progress->options->mode == MODE_KNIGHT) {
        MESSAGE(progress->err, "%.0f s: %d of %d pairs done", seconds, low, high);
        return;
    }
    MESSAGE(progress->err, "%.0f s: best route %d, lower bound %d", seconds, high, low);
    if (!progress->hinted && progress->options->time_limit == 0)
        MESSAGE(progress->err, "Ctrl-C or --time-limit SECONDS stops with the best route so far");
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
    const bool interrupted = options->mode == MODE_BISHOP && platform_caught() != 0;
    return interrupted || (options->time_limit > 0 && seconds >= options->time_limit);
}

Observer progress_begin(Progress *progress) {
    progress->began = platform_seconds();
    progress->next_report = PROGRESS_FIRST_REPORT;
    if (progress->options->mode == MODE_BISHOP)
        platform_catch(true);
    return (Observer){should_stop, progress};
}

void progress_end(Progress *progress) {
    /* After a signal the run only writes its answer and ends; a second one must not lose that. */
    if (progress->options->mode == MODE_BISHOP && platform_caught() == 0)
        platform_catch(false);
    progress->interrupted = platform_caught() != 0;
}
