#include "cli/help.h"
#include "cli/internal.h"
#include "cli/platform.h"
#include "cli/suite_files.h"

static ExitCode act(const Options *options, Streams streams) {
    BishopBoard board;
    switch (options->action) {
    case ACTION_SOLVE:
        return run_cases(options, streams);
    case ACTION_SUITE:
        return suite_files_write(options, streams.err);
    case ACTION_INTERNAL:
        return internal_run(options, streams);
    case ACTION_GENERATE:
        generate_board(options->recipe, &board);
        format_board(streams.out, &board);
        break;
    case ACTION_HELP:
        help_write(streams.out, options->mode);
        break;
    case ACTION_VERSION:
        fputs("solver " SOLVER_VERSION "\n", streams.out);
        break;
    }
    return message_flush(streams.out, streams.err);
}

int main(int argc, char **argv) {
    platform_use_binary_streams();
    Options options;
    if (!options_parse(argc, argv, &options, stderr))
        return CODE_USAGE;
    return (int)act(&options, (Streams){stdin, stdout, stderr});
}
