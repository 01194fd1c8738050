#include "cli/internal.h"

#include <string.h>

#include "input/cases.h"
#include "testset/compare.h"
#include "testset/excerpt.h"
#include "testset/shrink.h"

#define MAX_FILES 2

/* One call of a verb. */
typedef struct {
    const Options *options;
    Streams streams;
    uint64_t numbers[3];    /* its arguments, if they are numbers */
    FILE *files[MAX_FILES]; /* or else the files that they name */
} Call;

static bool read_board(const Call *call, BishopBoard *board) {
    CaseReader reader;
    cases_init(&reader, call->streams.in, true);
    if (cases_read_bishop(&reader, board) == INPUT_CASE)
        return true;
    message(call->streams.err, "stdin: %s", reader.fields.fault);
    return false;
}

static ExitCode write_random(const Call *call) {
    const uint64_t index = call->numbers[1], count = call->numbers[2];
    if (index >= count || count > INT_MAX) {
        message(call->streams.err, "expected an index below the count");
        return CODE_USAGE;
    }
    BishopBoard board;
    generate_series_board(call->numbers[0], (int)index, (int)count, &board);
    format_board(call->streams.out, &board);
    return CODE_ANSWERED;
}

static ExitCode write_simpler(const Call *call) {
    BishopBoard board, variant;
    if (!read_board(call, &board))
        return CODE_USAGE;
    if (call->numbers[0] > INT_MAX || !shrink_board(&board, (int)call->numbers[0], &variant))
        return CODE_FAILED;
    format_board(call->streams.out, &variant);
    return CODE_ANSWERED;
}

static ExitCode write_enemy_count(const Call *call) {
    BishopBoard board;
    if (!read_board(call, &board))
        return CODE_USAGE;
    fprintf(call->streams.out, "%d\n", bishop_enemy_count(&board));
    return CODE_ANSWERED;
}

static ExitCode write_excerpt(const Call *call) {
    excerpt_file(call->streams.out, call->streams.in, ANY_LETTERS);
    return CODE_ANSWERED;
}

static void show(FILE *out, const char *heading, FILE *file) {
    fprintf(out, "%s\n", heading);
    rewind(file);
    excerpt_file(out, file, ASCII_LETTERS);
}

/* The number of values on the first line of a table. */
static int table_width(FILE *table) {
    int width = 1;
    rewind(table);
    for (int byte = getc(table); byte != EOF && byte != '\n'; byte = getc(table)) {
        if (byte == ' ')
            width++;
    }
    return width;
}

static void report_pair(const Call *call, const Difference *difference) {
    FILE *const out = call->streams.out;
    const Token *const given = &difference->given;
    const int width = table_width(call->files[0]);
    const Leap leap = {1 + difference->index / width, 1 + difference->index % width};
    fprintf(out, "The first wrong pair is (a,b) = (%d,%d): your answer is %s", leap.a, leap.b,
            given->length == 0 ? "nothing" : "");
    excerpt_bytes(out, given->bytes, given->length, ASCII_LETTERS);
    fprintf(out, ", the right one %s.\n", difference->right.bytes);
    if (given->length > 0 && !token_is_integer(given)) {
        show(out, "That is no integer. Your output starts:", call->files[1]);
        return;
    }
    KnightPath path;
    if (knight_path((Trip){width + 1, {0, 0}, {width, width}}, leap, &path)) {
        putc('\n', out);
        format_explain.path(out, &path);
        knight_path_free(&path);
    }
}

static ExitCode compare(const Call *call) {
    FILE *const out = call->streams.out, *const right = call->files[0];
    FILE *const given = call->files[1];
    Difference difference;
    if (compare_answers(right, given, &difference))
        return CODE_ANSWERED;

    const bool silent = difference.index == 0 && difference.given.length == 0;
    const bool surplus = difference.right.length == 0;
    if (silent)
        fputs("Your program gave no output at all. If it redirects its input or output to local\n"
              "files, as with freopen, take that out.\n",
              out);
    if (surplus) {
        fputs("The answer is right, but '", out);
        excerpt_bytes(out, difference.given.bytes, difference.given.length, ASCII_LETTERS);
        fputs("' follows its last value.\n", out);
    }
    if (call->options->mode == MODE_BISHOP) {
        show(out, "Your answer:", given);
        show(out, "Right answer:", right);
    } else if (!silent && !surplus) {
        report_pair(call, &difference);
    }
    return CODE_FAILED;
}

typedef struct {
    const char *name;
    int numbers, files; /* how many arguments it takes, of one kind or the other */
    ExitCode (*run)(const Call *call);
} Verb;

static const Verb verbs[] = {
    {"random", 3, 0, write_random},       /* SEED INDEX COUNT: a board of a random series */
    {"simpler", 1, 0, write_simpler},     /* INDEX: a variant of the board on stdin; 1 if none */
    {"enemies", 0, 0, write_enemy_count}, /* of the board on stdin */
    {"excerpt", 0, 0, write_excerpt},     /* the start of stdin, safe for a terminal */
    {"compare", 0, 2, compare},           /* RIGHT GIVEN: 1 and a report if they differ */
};

static bool take_arguments(Call *call, const Verb *verb) {
    char *const *const arguments = call->options->operands;
    if (call->options->operand_count != verb->numbers + verb->files)
        return false;
    for (int i = 0; i < verb->numbers; i++) {
        if (!options_parse_number(arguments[i], '\0', UINT64_MAX, &call->numbers[i]))
            return false;
    }
    for (int i = 0; i < verb->files; i++) {
        call->files[i] = fopen(arguments[i], "rb");
        if (call->files[i] == NULL)
            return false;
    }
    return true;
}

ExitCode internal_run(const Options *options, Streams streams) {
    const Verb *verb = NULL;
    for (size_t i = 0; i < LENGTH(verbs); i++) {
        if (strcmp(verbs[i].name, options->internal_verb) == 0)
            verb = &verbs[i];
    }
    Call call = {.options = options, .streams = streams};
    ExitCode code = CODE_USAGE;
    if (verb != NULL && take_arguments(&call, verb))
        code = verb->run(&call);
    else
        message(streams.err, "--internal %.80s: unknown verb, bad arguments or a missing file",
                options->internal_verb);
    for (int i = 0; i < MAX_FILES && call.files[i] != NULL; i++)
        fclose(call.files[i]);
    /* Status 1 is a verdict here, so a lost write must not look like one. */
    return message_flush(streams.out, streams.err) == CODE_ANSWERED ? code : CODE_USAGE;
}
