#include "cli/stress.h"

#include <stdbool.h>
#include <stddef.h>

#include "base.h"
#include "base/text.h"
#include "bishop.h"
#include "cli/read.h"
#include "platform.h"
#include "puzzle/case.h"
#include "stress/plan/plan.h"
#include "stress/stress.h"
#include "testset/case_list.h"

/* Collects the cases of --input. */
typedef struct {
    Reading reading;
    CaseList *list;
} Listing;

static ExitCode list_case(void *context, const Case *test) {
    const Listing *const listing = context;
    const Reading *const reading = &listing->reading;
    const int most = max_int(test->board.on_colour[0].count, test->board.on_colour[1].count);
    if (most > BISHOP_MAX_ENEMIES)
        return REFUSE(reading, "the board's %d enemies on one colour are past the limit of %d",
                      most, BISHOP_MAX_ENEMIES);
    if (listing->list->count == STRESS_MAX_CASES)
        return REFUSE(reading, "the cases are past the limit of %d", STRESS_MAX_CASES);
    if (!case_list_add(listing->list, test, reading->source, reading->input.case_line))
        return REFUSE(reading, "out of memory");
    return CODE_ANSWERED;
}

/* All of the plan but the user's own cases, which are still in their files. */
static StressPlan plan_of(const Options *options) {
    const StressOptions *const stress = &options->stress;
    return (StressPlan){.mode = options->mode,
                        .cases = stress->cases,
                        .jobs = options->jobs,
                        .timeout = stress->timeout,
                        .seed = stress->seed,
                        .quiet = options->quiet,
                        .self = options->self,
                        .command = stress->solution.words,
                        .is_list = stress->is_list,
                        .stray_option = stress->stray_option,
                        .input_files = options->inputs.words,
                        .input_file_count = options->inputs.count};
}

int run_stress(const Options *options, Streams streams) {
    if (platform_host == NULL) {
        MESSAGE(streams.err, "this build is plain ISO C, and cannot run programs; --suite DIR "
                             "writes the test set for another runner");
        return STRESS_UNTESTED;
    }
    StressPlan plan = plan_of(options);
    Listing listing = {.list = &plan.inputs};
    read_init(&listing.reading, options, streams, list_case, &listing);
    const bool has_inputs =
        options->inputs.count == 0 || read_inputs(&listing.reading) == CODE_ANSWERED;
    const int status = has_inputs ? stress_run(&plan, streams.out, streams.err) : STRESS_UNTESTED;
    case_list_free(&plan.inputs);
    read_free(&listing.reading);
    return status;
}
