#include "testset/files.h"

#include <errno.h>
#include <string.h>

#define FAILURE_NAME "stress-failure"

Path files_join(const char *folder, const char *name) {
    Path path;
    if (snprintf(path.text, PATH_SIZE, "%s/%s", folder, name) >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

const char *files_name(const char *path) {
    while (strpbrk(path, "/\\") != NULL)
        path = strpbrk(path, "/\\") + 1;
    return path;
}

long files_size(const char *path) {
    FILE *const file = platform_open(path, "rb");
    if (file == NULL)
        return 0;
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    fclose(file);
    return size;
}

bool files_fail(FILE *err, const char *path, const char *verb) {
    MESSAGE(err, "%s: cannot %s: %s", path, verb, strerror(errno));
    return false;
}

/* Closes a file that was opened for writing, or is NULL. False unless all of it was written. */
static bool close_written(FILE *file) {
    if (file == NULL)
        return false;
    const bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

bool files_write(const char *path, CaseWriter *write, const Case *test, FILE *err) {
    FILE *const file = platform_open(path, "wb");
    if (file != NULL)
        write(file, test);
    return close_written(file) || files_fail(err, path, "write");
}

bool files_write_text(const char *folder, const char *name, Text text, FILE *err) {
    const Path path = files_join(folder, name);
    FILE *const file = platform_open(path.text, "wb");
    if (file != NULL)
        fwrite(text.bytes, 1, text.length, file);
    return close_written(file) || files_fail(err, path.text, "write");
}

bool files_read(const char *path, size_t most, Text *text, FILE *err) {
    *text = (Text){0};
    FILE *const file = platform_open(path, "rb");
    if (file == NULL)
        return files_fail(err, path, "open");
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file), length = size < most ? size : most;
    rewind(file);
    char *const bytes = calloc(length + 1, 1);
    if (bytes != NULL)
        *text = (Text){bytes, fread(bytes, 1, length, file)};
    const bool whole = (bytes != NULL && !ferror(file)) || files_fail(err, path, "read");
    fclose(file);
    return whole;
}

void files_free(Text *text) {
    free((char *)text->bytes);
    *text = (Text){0};
}

static bool are_same(const char *path, const char *other_path) {
    FILE *const file = platform_open(path, "rb"), *const other = platform_open(other_path, "rb");
    bool same = file != NULL && other != NULL;
    for (int byte = 0; same && byte != EOF;) {
        byte = getc(file);
        same = getc(other) == byte;
    }
    if (file != NULL)
        fclose(file);
    if (other != NULL)
        fclose(other);
    return same;
}

/* Checks a file of the suite if it exists, or else may create it. It gets its name only when it is
 * whole, so that an interruption leaves nothing in the way of the next try. */
static bool visit_file(const char *folder, const Case *test, bool is_input, bool create,
                       FILE *err) {
    const Phrase name = phrase("%s.%s", test->name.text, is_input ? "in" : "out");
    const Path path = files_join(folder, name.text);
    const Path part = files_join(folder, phrase("%s.part", name.text).text);
    const bool exists = platform_file_kind(path.text) != FILE_MISSING;
    if (exists == create)
        return true;
    bool fine = files_write(part.text, is_input ? case_write_input : case_write_answer, test, err);
    if (fine && exists && !are_same(path.text, part.text)) {
        MESSAGE(err, "%s: exists with other content, so we wrote nothing", path.text);
        fine = false;
    }
    if (fine && create && !platform_rename(part.text, path.text))
        fine = files_fail(err, path.text, "create");
    platform_remove(part.text);
    return fine;
}

static bool visit_suite(Mode mode, const char *folder, bool create, FILE *err) {
    const int count = case_count_designed(mode);
    bool fine = true;
    for (int number = 1; fine && number <= count; number++) {
        Case test;
        case_make(mode, number, 0, &test);
        fine = case_solve(&test, (Observer){0});
        if (!fine)
            MESSAGE(err, "out of memory");
        fine = fine && visit_file(folder, &test, true, create, err) &&
               visit_file(folder, &test, false, create, err);
        case_free(&test);
    }
    return fine;
}

bool files_write_suite(Mode mode, const char *folder, bool quiet, FILE *err) {
    const bool written =
        visit_suite(mode, folder, false, err) && visit_suite(mode, folder, true, err);
    if (!written && platform_file_kind(folder) == FILE_MISSING)
        MESSAGE(err, "%s: no such folder; create it first", folder);
    if (written && !quiet)
        MESSAGE(err, "%s holds the %d cases%s", folder, case_count_designed(mode),
                mode == MODE_KNIGHT ? ": every input that the judge can give" : "");
    return written;
}

bool files_save_failure(const Case *test, const char *copy, Path *saved, FILE *err) {
    *saved = (Path){FAILURE_NAME ".in"};
    FILE *file = platform_open(saved->text, "wbx"); /* with x, no two runs get the same name */
    for (int number = 2; file == NULL && platform_file_kind(saved->text) != FILE_MISSING;
         number++) {
        if (are_same(saved->text, copy))
            return true;
        snprintf(saved->text, PATH_SIZE, FAILURE_NAME "-%d.in", number);
        file = platform_open(saved->text, "wbx");
    }
    if (file != NULL) {
        case_write_input(file, test);
        if (close_written(file))
            return true;
        platform_remove(saved->text);
    }
    Path folder;
    if (!platform_host->make_temporary_folder(&folder))
        return files_fail(err, saved->text, "save");
    *saved = files_join(folder.text, FAILURE_NAME ".in");
    return files_write(saved->text, case_write_input, test, err);
}
