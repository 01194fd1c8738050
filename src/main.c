#include "cli/help.h"
#include "cli/run.h"

int main(int argc, char **argv) {
    Options options;
    if (!options_parse(argc, argv, &options, stderr))
        return CODE_USAGE;

    if (options.action == ACTION_SOLVE)
        return (int)run_cases(&options, (Streams){stdin, stdout, stderr});

    if (options.action == ACTION_GENERATE) {
        BishopBoard board;
        generate_board(options.recipe, &board);
        format_board(stdout, &board);
    } else if (options.action == ACTION_HELP) {
        help_write(stdout, options.mode);
    } else {
        puts("solver " SOLVER_VERSION);
    }
    return (int)message_flush(stdout, stderr);
}
