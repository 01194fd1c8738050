/* Several files, or folders of them. Each file gets a line, so that none is skipped in silence. */
#include <string.h>

#include "base/folders.h"
#include "stress/compile/source.h"
#include "stress/stress.h"

static bool is_source(const char *path) {
    return source_language(path) != NULL && platform_file_kind(path) != FILE_STREAM;
}

static bool holds_source(const char *path) {
    PathList sources = {0};
    const bool holds = platform_file_kind(path) == FILE_FOLDER &&
                       folders_add_files(&sources, path, is_source) && sources.count > 0;
    folders_free(&sources);
    return holds;
}

static Text without_ending(const char *path) {
    return (Text){path, strlen(path) - strlen(language_ending(path).text)};
}

/* Whether a file is a program with the name of one of these sources, as `a` or `a.exe` for `a.c`.
 */
static bool is_built_from(const char *path, const char *const *words) {
    const Phrase ending = language_ending(path);
    const bool can_run = platform_file_kind(path) == FILE_EXECUTABLE;
    const bool is_program = ending.text[0] == '\0'
                                ? can_run
                                : text_lists(".exe .out .class .jar .o", text_of(ending.text));
    const Text stem = without_ending(path);
    for (; is_program && *words != NULL; words++) {
        if (text_same(stem, without_ending(*words)) && source_language(*words) != NULL)
            return true;
    }
    return false;
}

static bool is_on_path(const char *name) {
    if (files_name(name) != name)
        return false;
    for (Text rest = text_of(environment_value("PATH")); rest.length > 0;) {
        const Text folder = text_before(rest, PLATFORM_PATH_GAP);
        const Phrase path =
            phrase("%.*s/%s" PLATFORM_PROGRAM_ENDING, (int)folder.length, folder.bytes, name);
        if (platform_file_kind(path.text) == FILE_EXECUTABLE)
            return true;
        rest = text_after(rest, folder.length < rest.length ? folder.length + 1 : rest.length);
    }
    return false;
}

/* A star can put anything first, even the program of a later source. But `go run a.go` is a command
 * even beside a folder go. */
bool list_is_meant(const char *const *words) {
    const FileKind kind = platform_file_kind(words[0]);
    if (source_language(words[0]) != NULL)
        return true;
    if (words[1] == NULL)
        return kind == FILE_FOLDER;
    if (kind == FILE_MISSING || is_on_path(words[0]))
        return false;
    return kind != FILE_EXECUTABLE || is_built_from(words[0], words);
}

/* Names what is wrong with a list, before any of it is tested. False if anything is. */
static bool check_list(const StressPlan *plan, FILE *err) {
    bool fine = true;
    for (const char *const *word = plan->command; *word != NULL; word++) {
        if (platform_file_kind(*word) == FILE_MISSING) {
            MESSAGE(err, "cannot test '%s': there is no such file", *word);
            fine = false;
        }
    }
    return fine;
}

static Phrase why_untested(const char *path) {
    if (holds_source(path))
        return phrase("it is a folder in a folder; name it too");
    if (platform_file_kind(path) == FILE_FOLDER)
        return phrase("we find no source file (%s) directly in this folder",
                      language_endings().text);
    if (platform_file_kind(path) == FILE_STREAM)
        return phrase("it is a pipe or a device");
    return phrase("its ending is none of %s", language_endings().text);
}

/* A folder without a source stays as it is, and gets one line. False, with a message, if nothing is
 * left to test. */
static bool expand(const char *const *words, PathList *files, FILE *err) {
    for (int i = 0; words[i] != NULL; i++) {
        const bool added = holds_source(words[i]) ? folders_add_files(files, words[i], NULL)
                                                  : folders_add(files, words[i]);
        if (!added)
            return files_fail(err, words[i], "list");
    }
    for (int i = 0; i < files->count; i++) {
        if (is_source(files->paths[i]))
            return true;
    }
    for (int i = 0; words[i] != NULL; i++)
        MESSAGE(err, "%s: %s", words[i], why_untested(words[i]).text);
    return false;
}

/* It is no solution, and so has no part in the status or the total. */
#define LEFT_ALONE (-1)

static StressResult without_test(const char *file, const char *const *files) {
    if (plan_is_saved_name(file))
        return (StressResult){.status = LEFT_ALONE,
                              .summary = {"not tested: it is an input that we saved"}};
    if (is_built_from(file, files))
        return (StressResult){.status = LEFT_ALONE,
                              .summary = {"not tested: it is a program, and we test its source"}};
    return (StressResult){.status = STRESS_UNTESTED,
                          .summary = phrase("not tested: %s", why_untested(file).text)};
}

/* Writes a file's section. */
static StressResult test_one(const StressPlan *plan, const char *file, FILE *out, FILE *err) {
    StressPlan one = *plan;
    one.command = (const char *const[]){file, NULL};
    text_line(out, "== %s", file);
    fflush(out);
    const StressResult result =
        solution_test(&one, (Outlets){.out = out, .err = err, .causes = out});
    putc('\n', out);
    return result;
}

typedef struct {
    int passed, doubted, failed, untested;
} Total;

static void add_result(Total *total, const StressResult *result) {
    if (result->status == STRESS_FAILED)
        total->failed++;
    else if (result->status == STRESS_UNTESTED)
        total->untested++;
    else if (result->status == STRESS_PASSED && result->has_doubt)
        total->doubted++;
    else if (result->status == STRESS_PASSED)
        total->passed++;
}

static void write_summary(FILE *out, const PathList *files, const StressResult *results,
                          Total total) {
    int width = 0;
    for (int i = 0; i < files->count; i++)
        width = max_int(width, text_width(text_of(files->paths[i])));
    for (int i = 0; i < files->count; i++) {
        const int gap = width - text_width(text_of(files->paths[i]));
        text_line(out, "%s%*s  %s", files->paths[i], gap, "", results[i].summary.text);
    }
    fprintf(out, "\n%d of %d passed", total.passed,
            total.passed + total.doubted + total.failed + total.untested);
    if (total.doubted > 0)
        fprintf(out, ", %d more passed with a doubt", total.doubted);
    if (total.failed > 0)
        fprintf(out, ", %d failed", total.failed);
    if (total.untested > 0)
        fprintf(out, ", %d could not be tested", total.untested);
    fputs(".\n", out);
}

static int test_each(const StressPlan *plan, const PathList *files, FILE *out, FILE *err) {
    StressResult *const results = calloc((size_t)files->count, sizeof *results);
    if (results == NULL) {
        MESSAGE(err, "out of memory");
        return STRESS_UNTESTED;
    }
    Total total = {0};
    for (int i = 0; i < files->count && platform_caught() == 0; i++) {
        const char *const file = files->paths[i];
        results[i] = is_source(file) ? test_one(plan, file, out, err)
                                     : without_test(file, (const char *const *)files->paths);
        add_result(&total, &results[i]);
    }
    if (platform_caught() == 0)
        write_summary(out, files, results, total);
    free(results);
    if (total.failed > 0)
        return STRESS_FAILED;
    return total.untested > 0 ? STRESS_UNTESTED : STRESS_PASSED;
}

int list_test(const StressPlan *plan, FILE *out, FILE *err) {
    PathList files = {0};
    const bool can_test = check_list(plan, err) && expand(plan->command, &files, err);
    const int status = can_test ? test_each(plan, &files, out, err) : STRESS_UNTESTED;
    folders_free(&files);
    return status;
}
