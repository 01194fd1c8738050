/* The command line is read in three steps:
 *   - parse.c takes the words one by one. option_table.c has a row for each option.
 *   - list_or_command.c tells what the solution for `stress` is. It needs the disk for that.
 *   - check.c checks that it all belongs together.
 * The parser waits for the second step when it comes to the solution. In "a.py --cases 5" the
 * option is ours, but in "./a.out --cases 5" it is the program's. */
#include "cli/options.h"

#include <stdlib.h>

#include "base/text.h"
#include "cli/check.h"
#include "cli/help.h"
#include "cli/list_or_command.h"
#include "cli/parse.h"
#include "stress/plan/plan.h"

/* Gives each list room for all the words, and for the NULL after them. */
static bool make_lists(Options *options, char *const *argv) {
    size_t room = 1;
    while (argv[room - 1] != NULL)
        room++;
    options->inputs.words = calloc(room, sizeof *options->inputs.words);
    options->stress.solution.words = calloc(room, sizeof *options->stress.solution.words);
    return options->inputs.words != NULL && options->stress.solution.words != NULL;
}

static bool take_solution(Parser *parser) {
    StressOptions *const stress = &parser->options->stress;
    if (words_start_command(parser->rest)) {
        parse_command(parser);
        return true;
    }
    if (!parse_files_to_test(parser))
        return false;
    stress->is_list = words_are_list(&stress->solution);
    return true;
}

static bool parse_and_check(Parser *parser) {
    const Options *const options = parser->options;
    if (!parse_words(parser))
        return false;
    const bool is_at_solution = options->request == REQUEST_NONE && *parser->rest != NULL;
    if (is_at_solution && !take_solution(parser))
        return false;
    return options->request != REQUEST_NONE || check_options(parser);
}

bool options_read(char *const *argv, Options *options, FILE *err) {
    const bool has_own_name = argv[0] != NULL;
    *options = (Options){.self = has_own_name ? argv[0] : "solver",
                         .action = ACTION_SOLVE,
                         .format = &format_judge,
                         .to = GRID_NOWHERE,
                         .recipe = {.size = RECIPE_ANY, .enemies = RECIPE_ANY},
                         .stress = {.seed = STRESS_USUAL_SEED}};
    if (!make_lists(options, argv)) {
        MESSAGE(err, "out of memory");
        return false;
    }
    Parser parser = {.options = options,
                     .err = err,
                     .rest = (const char *const *)(has_own_name ? &argv[1] : argv)};
    if (parse_and_check(&parser))
        return true;
    help_suggest(err, options);
    return false;
}

void options_free(Options *options) {
    free((void *)options->inputs.words);
    free((void *)options->stress.solution.words);
}
