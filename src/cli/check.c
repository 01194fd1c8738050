#include "cli/check.h"

#include <limits.h>
#include <stddef.h>

#include "base.h"
#include "base/text.h"
#include "cli/numbers.h"
#include "cli/option_table.h"
#include "cli/options.h"
#include "format/format.h"
#include "grid.h"
#include "puzzle/mode.h"
#include "testset/generate.h"

/* The word that asks for one of these actions. */
static const char *action_word(unsigned actions) {
    if (actions & ACTION_STRESS)
        return "stress";
    return actions & ACTION_SUITE ? "--suite" : "--generate";
}

static bool fits_mode(const Option *option, const Options *options) {
    return option->only_for == MODE_NONE || option->only_for == options->mode;
}

static bool fits(const Option *option, const Options *options) {
    return fits_mode(option, options) && (option->actions & options->action) != 0;
}

static Phrase why_not(const Option *option, const Options *options) {
    if (!fits_mode(option, options) && options->action != ACTION_STRESS)
        return phrase("is only for %s", mode_name(option->only_for));
    if (options->action == ACTION_SOLVE)
        return phrase("needs %s", action_word(option->actions));
    return phrase("does not go with %s", action_word(options->action));
}

static bool check_option(const Parser *parser, const Option *option) {
    const Options *const options = parser->options;
    if (fits(option, options))
        return true;
    const Phrase cause = why_not(option, options);
    if (option->similar != NULL && fits(option_named(option->similar), options))
        return USAGE_ERROR(parser, "%s %s; here the option is %s", option->name, cause.text,
                           option->similar);
    return USAGE_ERROR(parser, "%s %s", option->name, cause.text);
}

/* A word of digits is N. Any other is a file, which is checked when it is opened. */
static bool check_size(const Parser *parser) {
    Options *const options = parser->options;
    const char *const *const words = options->inputs.words;
    for (int i = 0; i < options->inputs.count; i++) {
        if (!text_is_made_of(words[i], TEXT_DIGITS))
            continue;
        if (options->inputs.count > 1)
            return USAGE_ERROR(parser,
                               "knight takes one N or else files, but it got '%.80s' and '%.80s'",
                               words[0], words[max_int(i, 1)]);
        if (text_is_made_of(words[i], "0"))
            return USAGE_ERROR(parser, "N must be a positive integer, not '%.80s'", words[i]);
        if (!numbers_read_int(words[i], 1, INT_MAX, &options->size))
            options->size = INT_MAX; /* a fine integer, and past every limit */
    }
    return true;
}

static bool check_knight(const Parser *parser) {
    const Options *const options = parser->options;
    if (options->map && !options->one_knight)
        return USAGE_ERROR(parser, "--map needs --move A,B");
    if (options->map && !grid_same(options->to, GRID_NOWHERE))
        return USAGE_ERROR(parser, "--map covers every square, so --to does not go with it");
    return check_size(parser);
}

static bool check_bishop(const Parser *parser) {
    return parser->options->jobs == 0 ||
           USAGE_ERROR(parser, "--jobs is only for knight and stress");
}

static bool check_no_input(const Parser *parser) {
    const Options *const options = parser->options;
    return options->inputs.count == 0 ||
           USAGE_ERROR(parser, "%s reads no file and takes no N, but '%.80s' was given",
                       action_word(options->action), options->inputs.words[0]);
}

static bool check_recipe(const Parser *parser) {
    const Recipe recipe = parser->options->recipe;
    const Format *const format = parser->options->format;
    if (format->board == NULL)
        return USAGE_ERROR(parser, "--format %s does not go with --generate", format->name);
    if (recipe.size != RECIPE_ANY && recipe.enemies >= recipe.size * recipe.size)
        return USAGE_ERROR(parser, "--enemies %d does not fit --size %d: there is room for %d",
                           recipe.enemies, recipe.size, recipe.size * recipe.size - 1);
    return true;
}

static bool check_stress(const Parser *parser) {
    return parser->options->stress.solution.count > 0 ||
           USAGE_ERROR(parser,
                       "expected your solution: a source file, or the command that runs it");
}

bool check_options(const Parser *parser) {
    const Options *const options = parser->options;
    if (options->mode == MODE_NONE)
        return USAGE_ERROR(parser, "expected a mode: %s", options_modes(options));
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (parser->given[i] && !check_option(parser, &option_table[i]))
            return false;
    }
    switch (options->action) {
    case ACTION_SOLVE:
        return options->mode == MODE_KNIGHT ? check_knight(parser) : check_bishop(parser);
    case ACTION_GENERATE:
        return check_no_input(parser) && check_recipe(parser);
    case ACTION_SUITE:
        return check_no_input(parser);
    case ACTION_STRESS:
        return check_stress(parser);
    }
    return false;
}
