#include "cli/suite_files.h"

#include <errno.h>
#include <string.h>

#include "cli/platform.h"
#include "testset/suite.h"

typedef struct {
    const char *folder;
    FILE *err;
    char path[FILENAME_MAX]; /* of the current file */
} Target;

typedef bool Visitor(const Target *target, const SuiteText *text);

static bool fail(const Target *target, const char *verb) {
    message(target->err, "%s: cannot %s: %s", target->path, verb, strerror(errno));
    return false;
}

/* True if the file is missing, or holds just this text. */
static bool check_file(const Target *target, const SuiteText *text) {
    FILE *const file = fopen(target->path, "rb");
    if (file == NULL)
        return platform_means_missing(errno) || fail(target, "open");
    size_t same = 0;
    while (same < text->length && getc(file) == (unsigned char)text->bytes[same])
        same++;
    const bool equal = same == text->length && getc(file) == EOF;
    fclose(file);
    if (!equal)
        message(target->err, "%s: exists with other content; nothing was written", target->path);
    return equal;
}

static bool write_file(const Target *target, const SuiteText *text) {
    FILE *file = fopen(target->path, "rb");
    if (file != NULL) /* check_file has found it right */
        return fclose(file) == 0;
    file = fopen(target->path, "wb");
    if (file == NULL && platform_means_missing(errno)) {
        message(target->err, "%s: no such folder; create it first", target->folder);
        return false;
    }
    if (file == NULL)
        return fail(target, "create");
    const bool written = fwrite(text->bytes, 1, text->length, file) == text->length;
    if (fclose(file) == 0 && written)
        return true;
    fail(target, "write");
    remove(target->path); /* half a file would stand in the way of the next try */
    return false;
}

static bool name_file(Target *target, const char *name, const char *ending) {
    const int length =
        snprintf(target->path, sizeof target->path, "%s/%s.%s", target->folder, name, ending);
    if (length >= 0 && (size_t)length < sizeof target->path)
        return true;
    message(target->err, "%.80s...: the folder's name is too long", target->folder);
    return false;
}

/* Gives the number of cases, or 0 after a failure. */
static int visit_files(Target *target, Mode mode, Visitor *visit) {
    for (int index = 0;; index++) {
        SuiteCase test;
        const SuiteStatus status =
            mode == MODE_KNIGHT ? suite_knight_case(index, &test) : suite_bishop_case(index, &test);
        if (status == SUITE_END)
            return index;
        if (status == SUITE_NO_MEMORY) {
            message(target->err, "out of memory");
            return 0;
        }
        if (!name_file(target, test.name, "in") || !visit(target, &test.input))
            return 0;
        if (!name_file(target, test.name, "out") || !visit(target, &test.answer))
            return 0;
    }
}

ExitCode suite_files_write(const Options *options, FILE *err) {
    Target target = {.folder = options->suite_folder, .err = err};
    if (visit_files(&target, options->mode, check_file) == 0)
        return CODE_FAILED;
    const int count = visit_files(&target, options->mode, write_file);
    if (count == 0)
        return CODE_FAILED;
    if (!options->quiet)
        message(err, "%s holds the %d cases%s", target.folder, count,
                options->mode == MODE_KNIGHT ? ": every input that the judge can give" : "");
    return CODE_ANSWERED;
}
