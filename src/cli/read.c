#include "cli/read.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base.h"
#include "base/endings.h"
#include "base/files.h"
#include "base/quote.h"
#include "cli/help.h"
#include "knight.h"
#include "platform.h"
#include "puzzle/mode.h"

void read_init(Reading *reading, const Options *options, Streams streams, CaseTaker *take,
               void *context) {
    *reading = (Reading){.options = options, .streams = streams, .take = take, .context = context};
}

void read_free(Reading *reading) {
    folders_free(&reading->listed);
}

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

/* Writes "LEAD solver WORDS FILE" for the file that is being read. */
static void suggest_for_file(const Reading *reading, const char *lead, const char *words) {
    FILE *const err = reading->streams.err;
    fputs(lead, err);
    quote_own_name(err, reading->options->self);
    fprintf(err, " %s", words);
    if (reading->input.characters.file == reading->streams.in)
        fputs(" < FILE", err);
    else
        quote_path(err, reading->source);
    putc('\n', err);
}

/* After bad input, names the command that the user has probably meant. */
static void name_likely_command(const Reading *reading) {
    const Mode mode = reading->options->mode;
    const char *const field = reading->input.field;
    const bool is_row = *field != '\0' && text_is_made_of(field, "012");
    if (ending_marks_source(reading->source))
        suggest_for_file(reading, "To test the solution in this file:",
                         phrase("stress %s", mode_name(mode)).text);
    else if (mode == MODE_KNIGHT && is_row && reading->has_read)
        suggest_for_file(reading, "If this is a bishop's board, use:", "bishop");
}

static ExitCode read_stream(Reading *reading, const char *source, FILE *file) {
    const Options *const options = reading->options;
    Reader *const input = &reading->input;
    reading->source = source;
    fields_init(input, file, options->strict);

    ExitCode code = CODE_ANSWERED;
    for (bool first = true; code == CODE_ANSWERED; first = false) {
        Case test = {.mode = options->mode};
        const bool has_case =
            options->mode == MODE_KNIGHT
                ? cases_read_knight(input, read_knight_sizes(options), &test.knight_size)
                : cases_read_bishop(input, &test.board);
        if (first)
            note_titles(reading);
        if (!has_case)
            break;
        reading->has_read = true;
        if (!reading->only_checks)
            code = reading->take(reading->context, &test);
    }
    if (input->failed) {
        code = refuse_at(reading, input->fault_line, input->fault);
        name_likely_command(reading);
    }
    return code;
}

/* Whether the user has typed this name where N can stand. */
static bool may_be_n(const Reading *reading) {
    return reading->options->mode == MODE_KNIGHT && reading->options->action != ACTION_STRESS &&
           !reading->is_in_folder;
}

/* errno says why. ISO C cannot tell whether that is because it is a folder. */
static ExitCode refuse_file(const Reading *reading, const char *name, const char *verb) {
    FILE *const err = reading->streams.err;
    const bool is_missing = errno == ENOENT;
    if (may_be_n(reading)) /* it may have been meant for N, so this is a usage error */
        MESSAGE(err,
                "N must be a positive integer, not '%.80s'. We cannot read it as a file either: %s",
                name, strerror(errno));
    else
        files_fail(err, name, verb);
    if (platform_host == NULL && !is_missing)
        MESSAGE(err, "this build is plain ISO C, and cannot list a folder; name the files in it");
    if (!may_be_n(reading))
        return CODE_FAILED;
    help_suggest(err, reading->options);
    return CODE_USAGE;
}

static ExitCode read_file(Reading *reading, const char *name) {
    if (strcmp(name, "-") == 0)
        return read_stream(reading, "stdin", reading->streams.in);
    FILE *const file = platform_open(name, "rb");
    if (file == NULL)
        return refuse_file(reading, name, "open");
    /* A folder can be opened on some platforms, but not read. */
    const bool unreadable = ungetc(getc(file), file) == EOF && ferror(file);
    const ExitCode code =
        unreadable ? refuse_file(reading, name, "read") : read_stream(reading, name, file);
    fclose(file);
    return code;
}

/* How far the files have been read. */
typedef struct {
    ExitCode code; /* of the first failure */
    int files, invalid;
} Count;

static bool goes_on(const Reading *reading, const Count *count) {
    return count->code == CODE_ANSWERED ||
           (reading->options->strict && count->code != CODE_UNPROVED);
}

static void count_file(Reading *reading, Count *count, ExitCode code, bool is_valid) {
    count->files++;
    if (!is_valid)
        count->invalid++;
    if (count->code == CODE_ANSWERED)
        count->code = code;
    reading->only_checks = count->code != CODE_ANSWERED;
}

static void read_and_count(Reading *reading, const char *name, Count *count) {
    reading->source = NULL;
    const ExitCode code = read_file(reading, name);
    count_file(reading, count, code, reading->source != NULL && !reading->input.failed);
}

/* Adds the inputs below a folder to `listed`. False, with a message, if it cannot. */
static bool list_inputs(Reading *reading, const char *folder) {
    FILE *const err = reading->streams.err;
    PathList links = {0};
    const bool fine = folders_add_tree(&reading->listed, folder, ".in", &links) ||
                      files_fail(err, folder, "list");
    for (int i = 0; i < links.count && !reading->options->quiet; i++)
        MESSAGE(err, "%s: note: we left out this link to a folder; to read it, name it too",
                links.paths[i]);
    folders_free(&links);
    return fine;
}

static void read_folder(Reading *reading, const char *folder, Count *count) {
    PathList *const listed = &reading->listed;
    const int first = listed->count;
    const ExitCode failure = may_be_n(reading) ? CODE_USAGE : CODE_FAILED;
    if (!list_inputs(reading, folder)) {
        count_file(reading, count, failure, false);
        return;
    }
    if (listed->count == first) {
        MESSAGE(reading->streams.err, "%s: this folder has no file that ends in .in", folder);
        count_file(reading, count, failure, false);
    }
    reading->is_in_folder = true;
    for (int i = first; i < listed->count && goes_on(reading, count); i++)
        read_and_count(reading, listed->paths[i], count);
    reading->is_in_folder = false;
}

static void note_count(FILE *err, const Count *count) {
    if (count->invalid > 0)
        MESSAGE(err, "%d of %d input%s %s not valid", count->invalid, count->files,
                plural(count->files), count->invalid == 1 ? "is" : "are");
    else if (count->files == 1)
        MESSAGE(err, "the 1 input is valid");
    else
        MESSAGE(err, "all %d inputs are valid", count->files);
}

ExitCode read_inputs(Reading *reading) {
    const Options *const options = reading->options;
    if (options->inputs.count == 0)
        return read_file(reading, "-");
    Count count = {.code = CODE_ANSWERED};
    for (int i = 0; i < options->inputs.count && goes_on(reading, &count); i++) {
        const char *const name = options->inputs.words[i];
        if (platform_host != NULL && strcmp(name, "-") != 0 &&
            platform_file_kind(name) == FILE_FOLDER)
            read_folder(reading, name, &count);
        else
            read_and_count(reading, name, &count);
    }
    const bool has_several = options->inputs.count > 1 || reading->listed.count > 0;
    if (options->strict && has_several && !options->quiet && count.code != CODE_UNPROVED)
        note_count(reading->streams.err, &count);
    return count.code;
}
