#include "cli/parse.h"

#include <ctype.h>
#include <string.h>

#include "base/endings.h"
#include "puzzle/mode.h"

static bool is(const char *word, const char *wanted) {
    return strcmp(word, wanted) == 0;
}

/* "-" is standard input, and "-5" is a bad N rather than an unknown option. */
static bool is_option(const Parser *parser, const char *word) {
    return !parser->options_over && word[0] == '-' && word[1] != '\0' &&
           !isdigit((unsigned char)word[1]);
}

/* The shell turns a star into many words, all with the ending that follows the star. So after
 * "--input a.in", we also take b.in and c.in. Sources are left, as they are there to be tested. */
static void take_more_files(Parser *parser, const Option *option, const char *first) {
    const Phrase ending = ending_of(first);
    if (ending.text[0] == '\0' || ending_marks_source(first))
        return;
    for (; *parser->rest != NULL; parser->rest++) {
        const char *const word = *parser->rest;
        if (is_option(parser, word) || !is(ending_of(word).text, ending.text))
            return;
        option->set(parser->options, word);
    }
}

/* Takes --name, --name=VALUE or --name VALUE. */
static bool take_option(Parser *parser, const char *word) {
    const Option *const option = option_named(word);
    if (option == NULL)
        return USAGE_ERROR(parser, "unknown option '%.80s'", word);
    parser->given[option - option_table] = true;

    const char *const equals_sign = strchr(word, '=');
    if (option->expects == NULL && equals_sign != NULL)
        return USAGE_ERROR(parser, "%s takes no value", option->name);
    if (option->expects == NULL)
        return option->set(parser->options, NULL);
    if (equals_sign == NULL && *parser->rest == NULL)
        return USAGE_ERROR(parser, "%s needs %s", option->name, option->expects);

    const char *const value = equals_sign != NULL ? equals_sign + 1 : *parser->rest++;
    if (!option->set(parser->options, value))
        return USAGE_ERROR(parser, "%s needs %s, not '%.80s'", option->name, option->expects,
                           value);
    if (option->takes_more_files)
        take_more_files(parser, option, value);
    return true;
}

static bool refuse_mode(const Parser *parser, const char *word) {
    const Options *const options = parser->options;
    const char *const after_input =
        options->inputs.count > 0 ? ". --input takes more files only if they have the same ending"
                                  : "";
    return USAGE_ERROR(parser, "unknown mode '%.80s'; expected %s%s", word, options_modes(options),
                       after_input);
}

/* Takes a word that is no option, and stands before the mode or is the mode. */
static bool take_keyword(Parser *parser, const char *word) {
    Options *const options = parser->options;
    if (is(word, "help"))
        options->request = REQUEST_HELP;
    else if (is(word, "stress"))
        options->action = ACTION_STRESS;
    else if (is(word, mode_name(MODE_KNIGHT)))
        options->mode = MODE_KNIGHT;
    else if (is(word, mode_name(MODE_BISHOP)))
        options->mode = MODE_BISHOP;
    else
        return refuse_mode(parser, word);
    return true;
}

static bool awaits_solution(const Options *options) {
    return options->action == ACTION_STRESS && options->stress.solution.count == 0;
}

static bool take_word(Parser *parser) {
    Options *const options = parser->options;
    const char *const word = *parser->rest++;
    if (is_option(parser, word) && !is(word, "--"))
        return take_option(parser, word);
    if (is_option(parser, word))
        parser->options_over = !awaits_solution(options); /* options may still follow a source */
    else if (options->mode == MODE_NONE)
        return take_keyword(parser, word);
    else if (options->action == ACTION_STRESS)
        word_list_add(&options->stress.solution, word);
    else
        word_list_add(&options->inputs, word);
    return true;
}

bool parse_words(Parser *parser) {
    const Options *const options = parser->options;
    while (*parser->rest != NULL) {
        const bool has_mode = options->mode != MODE_NONE;
        const bool is_at_solution = awaits_solution(options) && !is_option(parser, *parser->rest);
        if (has_mode && (options->request != REQUEST_NONE || is_at_solution))
            break;
        if (!take_word(parser))
            return false;
    }
    return true;
}

bool parse_files_to_test(Parser *parser) {
    return take_word(parser) && parse_words(parser);
}

void parse_command(Parser *parser) {
    StressOptions *const stress = &parser->options->stress;
    for (; *parser->rest != NULL; parser->rest++) {
        const Option *const option = option_named(*parser->rest);
        if (option != NULL && stress->stray_option == NULL)
            stress->stray_option = *parser->rest;
        word_list_add(&stress->solution, *parser->rest);
    }
}
