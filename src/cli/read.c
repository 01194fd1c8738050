#include "cli/read.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "platform.h"
#include "stress/plan/suggest.h"

static ExitCode refuse_at(const Reading *reading, int64_t line, Phrase cause) {
    if (reading->source == NULL)
        MESSAGE(reading->streams.err, "%s", cause.text);
    else
        MESSAGE(reading->streams.err, "%s:%" PRId64 ": %s", reading->source, line, cause.text);
    return CODE_FAILED;
}

ExitCode read_refuse(const Reading *reading, Phrase cause) {
    return refuse_at(reading, reading->input.case_line, cause);
}

SizeRange read_knight_sizes(const Options *options) {
    if (options->strict)
        return (SizeRange){KNIGHT_JUDGE_MIN_SIZE, KNIGHT_JUDGE_MAX_SIZE};
    return (SizeRange){1, options->one_knight ? KNIGHT_MAX_PATH_SIZE : KNIGHT_MAX_TABLE_SIZE};
}

static void note_titles(const Reading *reading) {
    const Reader *const input = &reading->input;
    if (input->title_count > 0 && !reading->options->quiet)
        MESSAGE(reading->streams.err, "%s:%" PRId64 ": note: skipped %d title line%s",
                reading->source, input->first_title_line, input->title_count,
                plural(input->title_count));
}

/* After bad input, names the command that the user has probably meant. */
static void name_likely_command(const Reading *reading) {
    const char *const field = reading->input.field;
    const bool is_row = *field != '\0' && field[strspn(field, "012")] == '\0';
    const StressPlan plan = {.mode = reading->options->mode,
                             .seed = STRESS_USUAL_SEED,
                             .self = reading->options->stress.self,
                             .command = (const char *const[]){reading->source, NULL}};
    if (language_of_file(reading->source) != NULL) {
        fputs("To test the solution in this file:", reading->streams.err);
        suggest_command(reading->streams.err, &plan);
    } else if (plan.mode == MODE_KNIGHT && is_row && reading->has_read) {
        const bool named = reading->input.characters.file != reading->streams.in;
        text_line(reading->streams.err, "If this is a bishop's board, use: solver bishop %s",
                  named ? reading->source : "< FILE");
    }
}

static ExitCode read_stream(Reading *reading, const char *source, FILE *file) {
    const Options *const options = reading->options;
    Reader *const input = &reading->input;
    reading->source = source;
    *input = (Reader){.characters.file = file, .strict = options->strict};

    ExitCode code = CODE_ANSWERED;
    for (bool first = true; code == CODE_ANSWERED; first = false) {
        BishopBoard board = {0};
        const bool has_case =
            options->mode == MODE_KNIGHT
                ? cases_read_knight(input, read_knight_sizes(options), &board.size)
                : cases_read_bishop(input, &board);
        if (first)
            note_titles(reading);
        if (!has_case)
            break;
        reading->has_read = true;
        if (!reading->only_checks)
            code = reading->take(reading->context, &board);
    }
    if (input->failed) {
        code = refuse_at(reading, input->fault_line, input->fault);
        name_likely_command(reading);
    }
    return code;
}

/* The knight's operand may have been meant for N, so one that is no file is a usage error. */
static ExitCode refuse_operand(const Reading *reading, const char *name) {
    MESSAGE(reading->streams.err,
            "N must be a positive integer, not '%.80s'. We cannot read it as a file either: %s",
            name, strerror(errno));
    options_suggest_help(reading->options, reading->streams.err);
    return CODE_USAGE;
}

static ExitCode read_operand(Reading *reading, const char *name) {
    const bool for_stress = reading->options->action == ACTION_STRESS;
    if (strcmp(name, "-") == 0)
        return read_stream(reading, "stdin", reading->streams.in);
    if (for_stress && platform_file_kind(name) == FILE_FOLDER) {
        MESSAGE(reading->streams.err, "'%s' is a folder. " SUGGEST_INPUTS, name);
        return CODE_FAILED;
    }
    const bool may_be_n = reading->options->mode == MODE_KNIGHT && !for_stress;
    FILE *const file = platform_open(name, "rb");
    if (file == NULL && may_be_n)
        return refuse_operand(reading, name);
    if (file == NULL) {
        MESSAGE(reading->streams.err, "%s: cannot open: %s", name, strerror(errno));
        return CODE_FAILED;
    }
    /* A folder can be opened on some platforms, but not read. */
    const bool unreadable = may_be_n && ungetc(getc(file), file) == EOF && ferror(file);
    const ExitCode code =
        unreadable ? refuse_operand(reading, name) : read_stream(reading, name, file);
    fclose(file);
    return code;
}

ExitCode read_operands(Reading *reading) {
    const Options *const options = reading->options;
    if (options->operand_count == 0)
        return read_operand(reading, "-");
    ExitCode code = CODE_ANSWERED;
    int next = 0;
    while (next < options->operand_count && code == CODE_ANSWERED)
        code = read_operand(reading, options->operands[next++]);

    reading->only_checks = true;
    while (next < options->operand_count && options->strict && code != CODE_UNPROVED)
        read_operand(reading, options->operands[next++]);
    return code;
}
