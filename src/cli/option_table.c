#include "cli/option_table.h"

#include <float.h>
#include <limits.h>
#include <string.h>

#include "base.h"
#include "base/text.h"
#include "bishop.h"
#include "cli/numbers.h"
#include "format/format.h"
#include "grid.h"
#include "knight.h"
#include "stress/plan/plan.h"

#define ANY_ACTION (ACTION_SOLVE | ACTION_GENERATE | ACTION_SUITE | ACTION_STRESS)

#define AN_INTEGER(least, most) "an integer from " #least " to " QUOTED(most)
#define A_SEED "a seed (an integer from 0 to 2^64-1)"
#define A_SQUARE "a square on the board, as ROW,COL from 0"
#define SOME_SECONDS "a number of seconds above 0"

/* The word stress wins, so that the check can say that the option does not go with it. */
static void choose_action(Options *options, Action action) {
    if (options->action != ACTION_STRESS)
        options->action = action;
}

static bool set_help(Options *options, const char *value) {
    (void)value;
    options->request = REQUEST_HELP;
    return true;
}

static bool set_version(Options *options, const char *value) {
    (void)value;
    options->request = REQUEST_VERSION;
    return true;
}

static bool set_strict(Options *options, const char *value) {
    (void)value;
    options->strict = true;
    return true;
}

static bool set_quiet(Options *options, const char *value) {
    (void)value;
    options->quiet = true;
    return true;
}

static bool set_map(Options *options, const char *value) {
    (void)value;
    options->map = true;
    return true;
}

static bool set_format(Options *options, const char *value) {
    const Format *const formats[] = {&format_judge, &format_explain, &format_json, &format_svg,
                                     NULL};
    for (int i = 0; formats[i] != NULL; i++) {
        if (strcmp(value, formats[i]->name) == 0) {
            options->format = formats[i];
            return true;
        }
    }
    return false;
}

static bool set_move(Options *options, const char *value) {
    Leap *const leap = &options->leap;
    options->one_knight = true;
    return numbers_read_pair(value, KNIGHT_MAX_LEAP, &leap->a, &leap->b) && leap->a + leap->b > 0;
}

static bool set_from(Options *options, const char *value) {
    return numbers_read_pair(value, INT_MAX, &options->from.row, &options->from.col);
}

static bool set_to(Options *options, const char *value) {
    return numbers_read_pair(value, INT_MAX, &options->to.row, &options->to.col);
}

static bool set_time_limit(Options *options, const char *value) {
    return numbers_read_seconds(value, &options->time_limit);
}

static bool set_generate(Options *options, const char *value) {
    choose_action(options, ACTION_GENERATE);
    return numbers_read_seed(value, &options->recipe.seed);
}

static bool set_size(Options *options, const char *value) {
    return numbers_read_int(value, 1, BISHOP_MAX_SIZE, &options->recipe.size);
}

static bool set_enemies(Options *options, const char *value) {
    return numbers_read_int(value, 0, BISHOP_MAX_ENEMIES, &options->recipe.enemies);
}

static bool set_suite(Options *options, const char *value) {
    choose_action(options, ACTION_SUITE);
    options->suite_folder = value;
    return *value != '\0';
}

static bool set_jobs(Options *options, const char *value) {
    return numbers_read_int(value, 1, STRESS_MAX_JOBS, &options->jobs);
}

static bool set_cases(Options *options, const char *value) {
    return numbers_read_int(value, 1, STRESS_MAX_CASES, &options->stress.cases);
}

static bool set_seed(Options *options, const char *value) {
    return numbers_read_seed(value, &options->stress.seed);
}

static bool set_timeout(Options *options, const char *value) {
    return numbers_read_seconds(value, &options->stress.timeout) &&
           options->stress.timeout <= DBL_MAX;
}

static bool set_input(Options *options, const char *value) {
    word_list_add(&options->inputs, value);
    return true;
}

const Option option_table[] = {
    {.name = "--help",
     .short_name = "-h",
     .actions = ANY_ACTION,
     .is_request = true,
     .set = set_help},
    {.name = "--version",
     .short_name = "-V",
     .actions = ANY_ACTION,
     .is_request = true,
     .set = set_version},
    {.name = "--quiet", .short_name = "-q", .actions = ANY_ACTION, .set = set_quiet},
    {.name = "--strict", .actions = ACTION_SOLVE, .set = set_strict},
    {.name = "--format",
     .actions = ACTION_SOLVE | ACTION_GENERATE,
     .expects = "judge, explain, json or svg",
     .set = set_format},
    {.name = "--jobs",
     .actions = ACTION_SOLVE | ACTION_STRESS,
     .expects = AN_INTEGER(1, STRESS_MAX_JOBS),
     .set = set_jobs},
    {.name = "--suite", .actions = ACTION_SUITE, .expects = "a folder", .set = set_suite},

    {.name = "--map", .only_for = MODE_KNIGHT, .actions = ACTION_SOLVE, .set = set_map},
    {.name = "--move",
     .only_for = MODE_KNIGHT,
     .actions = ACTION_SOLVE,
     .expects = "A,B (each " AN_INTEGER(0, KNIGHT_MAX_LEAP) ", not both 0)",
     .set = set_move},
    {.name = "--from",
     .only_for = MODE_KNIGHT,
     .actions = ACTION_SOLVE,
     .expects = A_SQUARE,
     .set = set_from},
    {.name = "--to",
     .only_for = MODE_KNIGHT,
     .actions = ACTION_SOLVE,
     .expects = A_SQUARE,
     .set = set_to},

    {.name = "--time-limit",
     .only_for = MODE_BISHOP,
     .actions = ACTION_SOLVE,
     .expects = SOME_SECONDS,
     .similar = "--timeout",
     .set = set_time_limit},
    {.name = "--generate",
     .only_for = MODE_BISHOP,
     .actions = ACTION_GENERATE,
     .expects = A_SEED,
     .set = set_generate},
    {.name = "--size",
     .only_for = MODE_BISHOP,
     .actions = ACTION_GENERATE,
     .expects = AN_INTEGER(1, BISHOP_MAX_SIZE),
     .set = set_size},
    {.name = "--enemies",
     .only_for = MODE_BISHOP,
     .actions = ACTION_GENERATE,
     .expects = AN_INTEGER(0, BISHOP_MAX_ENEMIES),
     .set = set_enemies},

    {.name = "--cases",
     .actions = ACTION_STRESS,
     .expects = AN_INTEGER(1, STRESS_MAX_CASES),
     .set = set_cases},
    {.name = "--seed", .actions = ACTION_STRESS, .expects = A_SEED, .set = set_seed},
    {.name = "--timeout",
     .actions = ACTION_STRESS,
     .expects = SOME_SECONDS,
     .similar = "--time-limit",
     .set = set_timeout},
    {.name = "--input",
     .actions = ACTION_STRESS,
     .expects = "a file, a folder, or - for standard input",
     .takes_more_files = true,
     .set = set_input},
};
_Static_assert(LENGTH(option_table) == OPTION_COUNT, "each row is counted");

const Option *option_named(const char *word) {
    const Text name = text_before(text_of(word), "=");
    for (int i = 0; i < OPTION_COUNT; i++) {
        const Option *const option = &option_table[i];
        const bool is_short_name =
            option->short_name != NULL && strcmp(word, option->short_name) == 0;
        if (is_short_name || text_same(name, text_of(option->name)))
            return option;
    }
    return NULL;
}
