#include "cli/options.h"

#include <assert.h>
#include <float.h>
#include <string.h>

#include "platform.h"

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

static bool parse_seconds(const char *text, double *seconds) {
    char *end = NULL;
    *seconds = strtod(text, &end);
    return text[strspn(text, DIGITS ".eE+-")] == '\0' && *end == '\0' && *seconds > 0;
}

static bool is(const char *word, const char *wanted) {
    return strcmp(word, wanted) == 0;
}

static bool parse_format(const char *text, const Format **format) {
    const Format *const all[] = {&format_judge, &format_explain, &format_json, &format_svg, NULL};
    for (int i = 0; all[i] != NULL; i++) {
        if (is(text, all[i]->name))
            *format = all[i];
    }
    return is(text, (*format)->name);
}

/* An option's value, if that is one number. */
typedef struct {
    enum { NOT_A_NUMBER, AN_INTEGER, A_SEED, SOME_SECONDS } kind;
    size_t field; /* where in Options it goes */
    int least, most;
} Number;

typedef struct {
    const char *name;
    Mode mode; /* MODE_NONE: both */
    int actions;
    const char *expects; /* NULL: it takes no value */
    Number number;
} Option;

/* Each of these fills in the last two fields of an Option. */
#define RANGE(least, most) "an integer from " #least " to " QUOTED(most)
#define WORDS(expects) expects, .number = {.kind = NOT_A_NUMBER}
#define NUMBER(kind, field, least, most) .number = {kind, offsetof(Options, field), least, most}
#define INTEGER(field, least, most) RANGE(least, most), NUMBER(AN_INTEGER, field, least, most)
#define SEED(field) "a seed (an integer from 0 to 2^64-1)", NUMBER(A_SEED, field, 0, 0)
#define SECONDS(field) "a number of seconds above 0", NUMBER(SOME_SECONDS, field, 0, 0)
static const Option known[] = {
    {"--strict", MODE_NONE, ACTION_SOLVE, WORDS(NULL)},
    {"--quiet", MODE_NONE, ~0, WORDS(NULL)},
    {"--map", MODE_KNIGHT, ACTION_SOLVE, WORDS(NULL)},
    {"--format", MODE_NONE, ACTION_SOLVE | ACTION_GENERATE, WORDS("judge, explain, json or svg")},
    {"--move", MODE_KNIGHT, ACTION_SOLVE,
     WORDS("A,B (each " RANGE(0, KNIGHT_MAX_LEAP) ", not both 0)")},
    {"--from", MODE_KNIGHT, ACTION_SOLVE, WORDS("a square on the board, as ROW,COL from 0")},
    {"--to", MODE_KNIGHT, ACTION_SOLVE, WORDS("a square on the board, as ROW,COL from 0")},
    {"--time-limit", MODE_BISHOP, ACTION_SOLVE, SECONDS(time_limit)},
    {"--generate", MODE_BISHOP, ACTION_GENERATE, SEED(recipe.seed)},
    {"--size", MODE_BISHOP, ACTION_GENERATE, INTEGER(recipe.size, 1, BISHOP_MAX_SIZE)},
    {"--enemies", MODE_BISHOP, ACTION_GENERATE, INTEGER(recipe.enemies, 0, BISHOP_MAX_ENEMIES)},
    {"--suite", MODE_NONE, ACTION_SUITE, WORDS("a folder")},
    {"--jobs", MODE_NONE, ACTION_SOLVE | ACTION_STRESS, INTEGER(jobs, 1, STRESS_MAX_JOBS)},
    {"--cases", MODE_NONE, ACTION_STRESS, INTEGER(stress.cases, 1, STRESS_MAX_CASES)},
    {"--seed", MODE_NONE, ACTION_STRESS, SEED(stress.seed)},
    {"--timeout", MODE_NONE, ACTION_STRESS, SECONDS(stress.timeout)},
    {"--input", MODE_NONE, ACTION_STRESS, WORDS("a file, a folder, or - for standard input")},
};

static bool set_number(Options *options, Number number, const char *text) {
    void *const field = (char *)options + number.field;
    if (number.kind == A_SEED)
        return parse_number(text, '\0', UINT64_MAX, field);
    if (number.kind == SOME_SECONDS) /* only the stress test's must be finite */
        return parse_seconds(text, field) && options->stress.timeout <= DBL_MAX;
    int *const integer = field;
    return parse_int(text, '\0', number.most, integer) && *integer >= number.least;
}

/* Stores an option's value. False if that is not what it expects. */
static bool set_value(Options *options, const Option *option, const char *value) {
    const char *const name = option->name;
    Leap *const leap = &options->leap;
    if (option->number.kind != NOT_A_NUMBER)
        return set_number(options, option->number, value);
    if (is(name, "--format"))
        return parse_format(value, &options->format);
    if (is(name, "--move"))
        return parse_pair(value, KNIGHT_MAX_LEAP, &leap->a, &leap->b) && leap->a + leap->b > 0;
    if (is(name, "--from"))
        return parse_pair(value, INT_MAX, &options->from.row, &options->from.col);
    if (is(name, "--to"))
        return parse_pair(value, INT_MAX, &options->to.row, &options->to.col);
    if (is(name, "--suite")) {
        options->suite_folder = value;
        return *value != '\0';
    }
    assert(is(name, "--input"));
    const char **const place = &options->operands[options->operand_count++];
    memmove((void *)(place + 1), (void *)place, (size_t)options->solution_count * sizeof *place);
    *place = value;
    return true;
}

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
    const Text name = is(argument, "-q") ? text_of("--quiet") : text_before(text_of(argument), "=");
    size_t i = 0;
    while (i < LENGTH(known) && !text_same(name, text_of(known[i].name)))
        i++;
    return i;
}

static bool was_given(const Parser *parser, const char *name) {
    return parser->given[find_option(name)];
}

/* Takes --name, --name=VALUE or --name VALUE. */
static bool take_option(Parser *parser, const char *argument) {
    const size_t i = find_option(argument), length = strcspn(argument, "=");
    if (i == LENGTH(known))
        return REFUSE(parser, "unknown option '%.80s'", argument);

    const Option *const option = &known[i];
    const char *value = argument[length] == '=' ? &argument[length + 1] : NULL;
    parser->given[i] = true;
    const bool is_action = is(option->name, "--generate") || is(option->name, "--suite");
    if (is_action && parser->options->action != ACTION_STRESS)
        parser->options->action = (Action)option->actions;
    if (option->expects == NULL)
        return value == NULL || REFUSE(parser, "%s takes no value", option->name);
    if (value == NULL && *parser->rest == NULL)
        return REFUSE(parser, "%s needs %s", option->name, option->expects);
    if (value == NULL)
        value = *parser->rest++;
    return set_value(parser->options, option, value) ||
           REFUSE(parser, "%s needs %s, not '%.80s'", option->name, option->expects, value);
}

static const char *modes_for(const Options *options) {
    return options->action == ACTION_STRESS ? "knight or bishop" : "knight, bishop or stress";
}

/* A command keeps all its words. After a source or a folder, they are ours. */
static void take_solution(Parser *parser) {
    Options *const options = parser->options;
    const char **const words = parser->rest - 1;
    const bool is_folder = platform_file_kind(words[0]) == FILE_FOLDER;
    const bool option_follows = words[1] != NULL && find_option(words[1]) < LENGTH(known);
    if (options->solution_count > 0 || (is_folder && option_follows) ||
        (platform_host != NULL && list_is_meant(words)))
        options->operands[options->operand_count + options->solution_count++] = words[0];
    else
        options->stress.command = words;
}

static bool take_operand(Parser *parser, const char *argument) {
    Options *const options = parser->options;
    if (options->mode != MODE_NONE && options->action == ACTION_STRESS)
        take_solution(parser);
    else if (options->mode != MODE_NONE)
        options->operands[options->operand_count++] = argument;
    else if (is(argument, "stress"))
        options->action = ACTION_STRESS;
    else if (is(argument, mode_names[MODE_KNIGHT]))
        options->mode = MODE_KNIGHT;
    else if (is(argument, mode_names[MODE_BISHOP]))
        options->mode = MODE_BISHOP;
    else if (options->operand_count > 0 && platform_file_kind(argument) != FILE_MISSING)
        return REFUSE(parser,
                      "expected knight or bishop, but '%.80s' is a file, and --input takes only "
                      "one file or folder",
                      argument);
    else
        return REFUSE(parser, "unknown mode '%.80s'; expected %s", argument, modes_for(options));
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
    if (options->solution_count > 0) {
        options->operands[options->operand_count + options->solution_count] = NULL;
        plan->command = &options->operands[options->operand_count];
        plan->is_list =
            options->solution_count > 1 || platform_file_kind(plan->command[0]) == FILE_FOLDER;
    }
    if (plan->command == NULL)
        return REFUSE(parser, "expected your solution: a source file, or the command that runs it");
    plan->input_files = options->operands;
    plan->input_file_count = options->operand_count;
    plan->mode = options->mode;
    plan->jobs = options->jobs;
    plan->quiet = options->quiet;
    return true;
}

/* Checks that what was given belongs together. */
static bool check(const Parser *parser) {
    const Options *const options = parser->options;
    if (options->mode == MODE_NONE)
        return REFUSE(parser, "expected a mode: %s", modes_for(options));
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
        const bool help_word = options->mode == MODE_NONE && is(argument, "help");
        /* "-" is standard input, and "-5" is a bad N rather than an unknown option. */
        const bool operand =
            options_over || argument[0] != '-' || strchr(DIGITS, argument[1]) != NULL;
        if (operand && !help_word) {
            if (!take_operand(parser, argument))
                return false;
        } else if (is(argument, "--")) {
            options_over = options->action != ACTION_STRESS || options->solution_count > 0;
        } else if (help_word || is(argument, "--help") || is(argument, "-h")) {
            options->request = REQUEST_HELP;
        } else if (is(argument, "--version") || is(argument, "-V")) {
            options->request = REQUEST_VERSION;
        } else if (!take_option(parser, argument)) {
            return false;
        }
    }
    options->strict = was_given(parser, "--strict");
    options->quiet = was_given(parser, "--quiet");
    options->map = was_given(parser, "--map");
    options->one_knight = was_given(parser, "--move");
    return options->request != REQUEST_NONE || check(parser);
}

bool options_parse(char **argv, Options *options, FILE *err) {
    const char **const arguments = (const char **)(argv[0] != NULL ? argv + 1 : argv);
    *options = (Options){.action = ACTION_SOLVE,
                         .format = &format_judge,
                         .stress = {.seed = STRESS_USUAL_SEED, .self = argv[0]},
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
