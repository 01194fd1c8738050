#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "bishop.h"
#include "cli/answer.h"
#include "cli/help.h"
#include "cli/options.h"
#include "cli/streams.h"
#include "cli/stress.h"
#include "platform.h"
#include "testset/generate.h"
#include "testset/suite.h"

static int act(const Options *options, Streams streams) {
    if (options->request != REQUEST_NONE) {
        help_write(streams.out, options);
    } else if (options->action == ACTION_SOLVE) {
        return (int)run_cases(options, streams);
    } else if (options->action == ACTION_STRESS) {
        return run_stress(options, streams);
    } else if (options->action == ACTION_GENERATE) {
        static BishopBoard board; /* on the stack, it would take room from every action */
        generate_board(options->recipe, &board);
        options->format->board(streams.out, &board);
    } else if (!suite_write(options->mode, options->suite_folder, options->quiet, streams.err)) {
        return CODE_FAILED;
    }
    return text_flush(streams.out, streams.err) ? CODE_ANSWERED : CODE_FAILED;
}

int main(int argc, char **argv) {
    (void)argc;                            /* argv ends with a NULL */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ); /* so that a message goes out in one piece */
    Options options;
    const bool is_usable = options_read(platform_start(argv), &options, stderr);
    const int status = is_usable ? act(&options, (Streams){stdin, stdout, stderr}) : CODE_USAGE;
    options_free(&options);
    return status;
}
