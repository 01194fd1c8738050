#include "cli/options.h"

#include <float.h>
#include <string.h>

#include "platform.h"
#include "stress/hint.h"

#define QUOTE(text) #text
#define NUMBER_TEXT(constant) QUOTE(constant)
#define DIGITS "0123456789"

/* Reads digits up to the character `end`. False if there are none or their value is past `max`. */
static bool parse_number(const char *text, char end, uint64_t max, uint64_t *value) {
    const size_t length = strspn(text, DIGITS);
    *value = 0;
    for (size_t i = 0; i < length; i++) {
        const uint64_t digit = (uint64_t)(text[i] - '0');
        if (*value > (max - digit) / 10)
            return false;
        *value = *value * 10 + digit;
    }
    return length > 0 && text[length] == end;
}

static bool parse_int(const char *text, char end, int max, int *value) {
    uint64_t wide = 0;
    const bool valid = parse_number(text, end, (uint64_t)max, &wide);
    *value = (int)wide;
    return valid;
}

static bool parse_pair(const char *text, int max, int *first, int *second) {
    return parse_int(text, ',', max, first) && parse_int(strchr(text, ',') + 1, '\0', max, second);
}

static bool set_format(Options *options, const char *value) {
    const Format *const formats[] = {&format_judge, &format_explain, &format_json, &format_svg,
                                     NULL};
    for (size_t i = 0; formats[i] != NULL; i++) {
        options->format = formats[i];
        if (strcmp(value, formats[i]->name) == 0)
            return true;
    }
    return false;
}

static bool set_move(Options *options, const char *value) {
    Leap *const leap = &options->leap;
    options->one_knight = true;
    return parse_pair(value, KNIGHT_MAX_LEAP, &leap->a, &leap->b) && leap->a + leap->b > 0;
}

static bool set_from(Options *options, const char *value) {
    return parse_pair(value, INT_MAX, &options->from.row, &options->from.col);
}

static bool set_to(Options *options, const char *value) {
    return parse_pair(value, INT_MAX, &options->to.row, &options->to.col);
}

static bool parse_count(const char *text, int max, int *value) {
    return parse_int(text, '\0', max, value) && *value > 0;
}

static bool parse_seconds(const char *text, double *seconds) {
    char *end = NULL;
    *seconds = strtod(text, &end);
    return text[strspn(text, DIGITS ".eE+-")] == '\0' && *end == '\0' && *seconds > 0;
}

static bool set_time_limit(Options *options, const char *value) {
    return parse_seconds(value, &options->time_limit);
}

static bool set_jobs(Options *options, const char *value) {
    return parse_count(value, STRESS_MAX_JOBS, &options->jobs);
}

static bool set_generate(Options *options, const char *value) {
    if (options->action != ACTION_STRESS)
        options->action = ACTION_GENERATE;
    return parse_number(value, '\0', UINT64_MAX, &options->recipe.seed);
}

static bool set_size(Options *options, const char *value) {
    return parse_count(value, BISHOP_MAX_SIZE, &options->recipe.size);
}

static bool set_enemies(Options *options, const char *value) {
    return parse_int(value, '\0', BISHOP_MAX_ENEMIES, &options->recipe.enemies);
}

static bool set_suite(Options *options, const char *value) {
    if (options->action != ACTION_STRESS)
        options->action = ACTION_SUITE;
    options->suite_folder = value;
    return *value != '\0';
}

static bool set_cases(Options *options, const char *value) {
    return parse_count(value, STRESS_MAX_CASES, &options->stress.cases);
}

static bool set_seed(Options *options, const char *value) {
    return parse_number(value, '\0', UINT64_MAX, &options->stress.seed);
}

static bool set_timeout(Options *options, const char *value) {
    return parse_seconds(value, &options->stress.timeout) && options->stress.timeout <= DBL_MAX;
}

static bool set_input(Options *options, const char *value) {
    options->operands[options->operand_count++] = value;
    return true;
}

typedef struct {
    const char *name;
    Mode mode; /* MODE_NONE: both */
    int actions;
    bool (*set)(Options *options, const char *value); /* NULL: it takes no value */
    const char *expects;
} Option;

enum { OPTION_STRICT, OPTION_QUIET, OPTION_MAP };
static const Option known[] = {
    [OPTION_STRICT] = {"--strict", MODE_NONE, ACTION_SOLVE, NULL, NULL},
    [OPTION_QUIET] = {"--quiet", MODE_NONE, ~0, NULL, NULL},
    [OPTION_MAP] = {"--map", MODE_KNIGHT, ACTION_SOLVE, NULL, NULL},
    {"--format", MODE_NONE, ACTION_SOLVE | ACTION_GENERATE, set_format,
     "judge, explain, json or svg"},
    {"--move", MODE_KNIGHT, ACTION_SOLVE, set_move,
     "A,B (integers from 0 to " NUMBER_TEXT(KNIGHT_MAX_LEAP) ", not both 0)"},
    {"--from", MODE_KNIGHT, ACTION_SOLVE, set_from, "a square on the board, as ROW,COL from 0"},
    {"--to", MODE_KNIGHT, ACTION_SOLVE, set_to, "a square on the board, as ROW,COL from 0"},
    {"--time-limit", MODE_BISHOP, ACTION_SOLVE, set_time_limit, "a number of seconds above 0"},
    {"--generate", MODE_BISHOP, ACTION_GENERATE, set_generate,
     "a seed (an integer from 0 to 2^64-1)"},
    {"--size", MODE_BISHOP, ACTION_GENERATE, set_size,
     "an integer from 1 to " NUMBER_TEXT(BISHOP_MAX_SIZE)},
    {"--enemies", MODE_BISHOP, ACTION_GENERATE, set_enemies,
     "an integer from 0 to " NUMBER_TEXT(BISHOP_MAX_ENEMIES)},
    {"--suite", MODE_NONE, ACTION_SUITE, set_suite, "a folder"},
    {"--jobs", MODE_NONE, ACTION_SOLVE | ACTION_STRESS, set_jobs,
     "an integer from 1 to " NUMBER_TEXT(STRESS_MAX_JOBS)},
    {"--cases", MODE_NONE, ACTION_STRESS, set_cases,
     "an integer from 1 to " NUMBER_TEXT(STRESS_MAX_CASES)},
    {"--seed", MODE_NONE, ACTION_STRESS, set_seed, "an integer from 0 to 2^64-1"},
    {"--timeout", MODE_NONE, ACTION_STRESS, set_timeout, "a number of seconds above 0"},
    {"--input", MODE_NONE, ACTION_STRESS, set_input, "a file, or - for standard input"},
};

/* The word that asks for one of these actions. */
static const char *action_word(int actions) {
    if (actions & ACTION_STRESS)
        return "stress";
    return actions & ACTION_SUITE ? "--suite" : "--generate";
}

static const char *const mode_names[] = {[MODE_KNIGHT] = "knight", [MODE_BISHOP] = "bishop"};

/* One command line being parsed. */
typedef struct {
    Options *options;
    FILE *err;
    const char **rest; /* the arguments not yet taken, up to a NULL */
    bool given[LENGTH(known)];
} Parser;

/* Says what is wrong, and is false. */
#define REFUSE(parser, ...) (MESSAGE((parser)->err, __VA_ARGS__), false)

/* The index of the option in --name or --name=VALUE; past the last for none. */
static size_t find_option(const char *argument) {
    const size_t length = strcspn(argument, "=");
    size_t i = 0;
    while (i < LENGTH(known) &&
           (strlen(known[i].name) != length || strncmp(known[i].name, argument, length) != 0))
        i++;
    return i;
}

/* Takes --name, --name=VALUE or --name VALUE. */
static bool take_option(Parser *parser, const char *argument) {
    const size_t i = find_option(argument), length = strcspn(argument, "=");
    if (i == LENGTH(known))
        return REFUSE(parser, "unknown option '%.80s'", argument);

    const Option *const option = &known[i];
    const char *value = argument[length] == '=' ? &argument[length + 1] : NULL;
    parser->given[i] = true;
    if (option->set == NULL)
        return value == NULL || REFUSE(parser, "%s takes no value", option->name);
    if (value == NULL && *parser->rest == NULL)
        return REFUSE(parser, "%s needs %s", option->name, option->expects);
    if (value == NULL)
        value = *parser->rest++;
    return option->set(parser->options, value) ||
           REFUSE(parser, "%s needs %s, not '%.80s'", option->name, option->expects, value);
}

static bool take_operand(Parser *parser, const char *argument) {
    Options *const options = parser->options;
    if (options->mode != MODE_NONE && options->action == ACTION_STRESS)
        options->stress.command = parser->rest - 1;
    else if (options->mode != MODE_NONE)
        options->operands[options->operand_count++] = argument;
    else if (strcmp(argument, "stress") == 0)
        options->action = ACTION_STRESS;
    else if (strcmp(argument, mode_names[MODE_KNIGHT]) == 0)
        options->mode = MODE_KNIGHT;
    else if (strcmp(argument, mode_names[MODE_BISHOP]) == 0)
        options->mode = MODE_BISHOP;
    else if (options->operand_count > 0 && platform_file_kind(argument) != FILE_MISSING)
        return REFUSE(parser,
                      "expected knight or bishop, but '%.80s' is a file, and --input takes only "
                      "one. " HINT_INPUTS,
                      argument);
    else
        return REFUSE(parser, "unknown mode '%.80s'; expected knight or bishop", argument);
    return true;
}

static bool is_digits(const char *text) {
    return text[strspn(text, DIGITS)] == '\0';
}

/* An operand of digits is N. Any other is a file, which is checked when it is opened. */
static bool check_knight(const Parser *parser) {
    Options *const options = parser->options;
    if (options->map && !options->one_knight)
        return REFUSE(parser, "--map needs --move A,B");
    if (options->map && !grid_same(options->to, GRID_NOWHERE))
        return REFUSE(parser, "--map covers every square, so --to does not go with it");
    for (int i = 0; i < options->operand_count; i++) {
        const char *const text = options->operands[i];
        if (!is_digits(text))
            continue;
        if (options->operand_count > 1)
            return REFUSE(parser,
                          "knight takes one N or else files, but it got '%.80s' and '%.80s'",
                          options->operands[i == 0 ? 1 : 0], text);
        if (text[strspn(text, "0")] == '\0')
            return REFUSE(parser, "N must be a positive integer, not '%.80s'", text);
        if (!parse_int(text, '\0', INT_MAX, &options->size))
            options->size = INT_MAX; /* a fine integer, and past every limit */
    }
    return true;
}

static bool check_recipe(const Parser *parser) {
    const Recipe recipe = parser->options->recipe;
    const Format *const format = parser->options->format;
    if (format->board == NULL)
        return REFUSE(parser, "--format %s does not go with --generate", format->name);
    if (recipe.size != RECIPE_ANY && recipe.enemies >= recipe.size * recipe.size)
        return REFUSE(parser, "--enemies %d does not fit --size %d: there is room for %d",
                      recipe.enemies, recipe.size, recipe.size * recipe.size - 1);
    return true;
}

static bool check_stress(const Parser *parser) {
    Options *const options = parser->options;
    StressPlan *const plan = &options->stress;
    if (plan->command == NULL)
        return REFUSE(parser, "expected your solution: a source file, or the command that runs it");
    for (const char *const *word = plan->command; *word != NULL && !options->quiet; word++) {
        const size_t i = find_option(*word);
        if (i < LENGTH(known) && i != OPTION_QUIET && (known[i].actions & ACTION_STRESS) != 0)
            MESSAGE(parser->err, "note: %s follows the command, so we pass it to your program",
                    *word);
    }
    plan->mode = options->mode;
    plan->jobs = options->jobs;
    plan->quiet = options->quiet;
    return true;
}

/* Checks that what was given belongs together. */
static bool check(const Parser *parser) {
    const Options *const options = parser->options;
    if (options->mode == MODE_NONE)
        return REFUSE(parser, "expected a mode: knight or bishop");
    for (size_t i = 0; i < LENGTH(known); i++) {
        if (parser->given[i] && known[i].mode != MODE_NONE && known[i].mode != options->mode)
            return REFUSE(parser, "%s is only for %s", known[i].name, mode_names[known[i].mode]);
    }
    for (size_t i = 0; i < LENGTH(known); i++) {
        if (!parser->given[i] || (known[i].actions & (int)options->action) != 0)
            continue;
        if (options->action == ACTION_SOLVE)
            return REFUSE(parser, "%s needs %s", known[i].name, action_word(known[i].actions));
        return REFUSE(parser, "%s does not go with %s", known[i].name,
                      action_word((int)options->action));
    }
    if (options->action == ACTION_SOLVE && options->mode == MODE_KNIGHT)
        return check_knight(parser);
    if (options->action == ACTION_SOLVE)
        return options->jobs == 0 || REFUSE(parser, "--jobs is only for knight and stress");
    if (options->action == ACTION_STRESS)
        return check_stress(parser);
    if (options->operand_count > 0)
        return REFUSE(parser, "%s reads no file and takes no N, but '%.80s' was given",
                      action_word((int)options->action), options->operands[0]);
    return options->action != ACTION_GENERATE || check_recipe(parser);
}

static bool parse(Parser *parser) {
    Options *const options = parser->options;
    bool options_over = false;
    while (*parser->rest != NULL && options->stress.command == NULL &&
           (options->request == REQUEST_NONE || options->mode == MODE_NONE)) {
        const char *const argument = *parser->rest++;
        const bool help_word = options->mode == MODE_NONE && strcmp(argument, "help") == 0;
        /* "-" is standard input, and "-5" is a bad N rather than an unknown option. */
        const bool operand =
            options_over || argument[0] != '-' || strchr(DIGITS, argument[1]) != NULL;
        if (operand && !help_word) {
            if (!take_operand(parser, argument))
                return false;
        } else if (strcmp(argument, "--") == 0) {
            options_over = options->action != ACTION_STRESS; /* there the command ends them */
        } else if (help_word || strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            options->request = REQUEST_HELP;
        } else if (strcmp(argument, "--version") == 0 || strcmp(argument, "-V") == 0) {
            options->request = REQUEST_VERSION;
        } else if (strcmp(argument, "-q") == 0) {
            parser->given[OPTION_QUIET] = true;
        } else if (!take_option(parser, argument)) {
            return false;
        }
    }
    options->strict = parser->given[OPTION_STRICT];
    options->quiet = parser->given[OPTION_QUIET];
    options->map = parser->given[OPTION_MAP];
    return options->request != REQUEST_NONE || check(parser);
}

bool options_parse(char **argv, Options *options, FILE *err) {
    const char **const arguments = (const char **)(argv[0] != NULL ? argv + 1 : argv);
    *options = (Options){.action = ACTION_SOLVE,
                         .format = &format_judge,
                         .stress = {.seed = 1, .self = argv[0]},
                         .operands = arguments,
                         .to = GRID_NOWHERE,
                         .recipe = {.size = RECIPE_ANY, .enemies = RECIPE_ANY}};
    Parser parser = {.options = options, .err = err, .rest = arguments};
    if (parse(&parser))
        return true;
    options_suggest_help(options, err);
    return false;
}

void options_suggest_help(const Options *options, FILE *err) {
    if (options->action == ACTION_STRESS)
        fputs("Try 'solver stress --help'.\n", err);
    else if (options->mode == MODE_NONE)
        fputs("Try 'solver --help'.\n", err);
    else
        fprintf(err, "Try 'solver %s --help'.\n", mode_names[options->mode]);
}
