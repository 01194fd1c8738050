#include "stress/list.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "base/endings.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/quote.h"
#include "base/text.h"
#include "platform.h"
#include "stress/compile/source.h"
#include "stress/rules/language.h"
#include "stress/run/programs.h"
#include "stress/solution.h"

#define THINGS_SHOWN 3 /* of a folder without a source */

static bool is_source(const char *path) {
    const FileKind kind = platform_file_kind(path);
    return language_of_file(path) != NULL && kind != FILE_FOLDER && kind != FILE_STREAM;
}

static bool has_any(const PathList *list, bool (*fits)(const char *path)) {
    for (int i = 0; i < list->count; i++) {
        if (fits(list->paths[i]))
            return true;
    }
    return false;
}

static bool holds_source(const char *path) {
    PathList things = {0};
    const bool holds = folders_add_files(&things, path) && has_any(&things, is_source);
    folders_free(&things);
    return holds;
}

static Text without_ending(const char *path) {
    return (Text){path, strlen(path) - strlen(ending_of(path).text)};
}

/* Whether a file is a program with the name of one of these sources, as `a` or `a.exe` for `a.c`.
 */
static bool is_built_from(const char *path, const char *const *words) {
    const Phrase ending = ending_of(path);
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

/* As "a.zip, src/, a.py.txt and 2 more". */
static Phrase first_names(const PathList *things) {
    Phrase names = {""};
    for (int i = 0; i < min_int(things->count, THINGS_SHOWN); i++) {
        const bool is_folder = platform_file_kind(things->paths[i]) == FILE_FOLDER;
        names = phrase("%s%s%s%s", names.text, i > 0 ? ", " : "",
                       files_short_path(files_name(things->paths[i])).text, is_folder ? "/" : "");
    }
    const int more = things->count - THINGS_SHOWN;
    return more > 0 ? phrase("%s and %d more", names.text, more) : names;
}

/* We do not go down by ourselves: a slip in the home folder must not run its scripts. */
static void describe_folder(FILE *out, const char *folder) {
    PathList things = {0};
    if (!folders_add_files(&things, folder)) {
        fprintf(out, "we cannot read this folder: %s", strerror(errno));
    } else if (things.count == 0) {
        fputs("this folder is empty, or has only hidden files", out);
    } else {
        fputs("this folder has no source file, only ", out);
        text_write(out, text_of(first_names(&things).text), ANY_LETTERS);
    }
    if (has_any(&things, holds_source)) {
        fputs("; to test its folders, give", out);
        quote_path(out, files_folder(things.paths[0]).text);
        fputs("/*", out);
    }
    folders_free(&things);
}

static void write_why_untested(FILE *out, const char *path) {
    if (holds_source(path))
        fputs("it is a folder in a folder; name it too", out);
    else if (platform_file_kind(path) == FILE_FOLDER)
        describe_folder(out, path);
    else if (platform_file_kind(path) == FILE_STREAM)
        fputs("it is a pipe or a device", out);
    else
        fprintf(out, "its ending is none of %s", language_endings().text);
}

#define HOW_TO_RUN "if you meant it as a command, put env before it"

/* The first word, if the same words could also have been a command; or else NULL. */
static const char *possible_program(const char *const *words) {
    const bool is_possible =
        words[1] != NULL && !is_source(words[0]) && programs_can_find(words[0]);
    return is_possible ? words[0] : NULL;
}

typedef struct {
    PathList counted; /* each gets a line, and has a part in the total and the status */
    PathList others;  /* these are no solutions */
} Files;

/* Of a folder with a source, only the solutions count. What the user has named counts too, unless
 * it is an input that we saved or the program of a named source. False, with errno set, if it
 * fails. */
static bool add_word(Files *files, const char *word, const char *const *words) {
    if (!holds_source(word)) {
        const bool is_other = plan_is_saved_name(word) || is_built_from(word, words);
        return folders_add(is_other ? &files->others : &files->counted, word);
    }
    PathList things = {0};
    bool fine = folders_add_files(&things, word);
    for (int i = 0; fine && i < things.count; i++) {
        const char *const path = things.paths[i];
        const bool counts = is_source(path) || holds_source(path);
        fine = folders_add(counts ? &files->counted : &files->others, path);
    }
    folders_free(&things);
    return fine;
}

/* False, with a message, if a file is missing or there is no source. Then nothing is tested. */
static bool find_files(const char *const *words, Files *files, FILE *err) {
    bool fine = true;
    for (int i = 0; words[i] != NULL; i++) {
        if (platform_file_kind(words[i]) == FILE_MISSING) {
            MESSAGE(err, "cannot test '%s': there is no such file", words[i]);
            fine = false;
        } else if (!add_word(files, words[i], words)) {
            fine = files_fail(err, words[i], "list");
        }
    }
    if (has_any(&files->counted, is_source))
        return fine;
    for (int i = 0; fine && words[i] != NULL; i++) {
        fputs("solver: ", err);
        text_write(err, text_of(words[i]), ANY_LETTERS);
        fputs(": ", err);
        write_why_untested(err, words[i]);
        putc('\n', err);
    }
    return false;
}

/* A source gets a section of its own. */
static StressResult test_one(const StressPlan *plan, const char *file, FILE *out, FILE *err) {
    if (!is_source(file))
        return (StressResult){
            .status = STRESS_UNTESTED, .is_no_source = true, .summary = {"not tested: "}};
    StressPlan one = *plan;
    one.command = (const char *const[]){file, NULL};
    text_line(out, "== %s", file);
    fflush(out);
    const StressResult result =
        solution_test(&one, (Outlets){.out = out, .err = err, .causes = out});
    putc('\n', out);
    return result;
}

static void write_name(FILE *out, const char *path, int width) {
    text_write(out, text_of(path), ANY_LETTERS);
    fprintf(out, "%*s  ", max_int(width - text_width(text_of(path)), 0), "");
}

/* If the first word could have been a command, its line says so. A folder with sources, or the
 * program of a source, gets a line just for that. */
static void write_lines(FILE *out, const StressPlan *plan, const PathList *files,
                        const StressResult *results) {
    const char *const program = possible_program(plan->command);
    const bool program_is_counted = program != NULL && strcmp(program, files->paths[0]) == 0;
    int width = 0;
    for (int i = 0; i < files->count; i++)
        width = max_int(width, text_width(text_of(files->paths[i])));
    if (program != NULL && !program_is_counted) {
        write_name(out, program, width);
        fputs("we did not run it; " HOW_TO_RUN "\n", out);
    }
    for (int i = 0; i < files->count; i++) {
        write_name(out, files->paths[i], width);
        text_write(out, text_of(results[i].summary.text), ANY_LETTERS);
        if (results[i].is_no_source)
            write_why_untested(out, files->paths[i]);
        fputs(i == 0 && program_is_counted ? "; " HOW_TO_RUN "\n" : "\n", out);
    }
}

static void write_others(FILE *out, const PathList *others) {
    for (int i = 0; i < others->count; i++) {
        fputs(i == 0 ? "\nNot tested, and not counted as solutions: " : ", ", out);
        text_write(out, text_of(others->paths[i]), ANY_LETTERS);
    }
    if (others->count > 0)
        putc('\n', out);
}

typedef struct {
    int passed, doubted, failed, untested;
} Total;

static void add_result(Total *total, const StressResult *result) {
    if (result->status == STRESS_FAILED)
        total->failed++;
    else if (result->status == STRESS_UNTESTED)
        total->untested++;
    else if (result->has_doubt)
        total->doubted++;
    else
        total->passed++;
}

static void write_total(FILE *out, Total total) {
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

static StressStatus test_each(const StressPlan *plan, const Files *files, FILE *out, FILE *err) {
    StressResult *const results = calloc((size_t)files->counted.count, sizeof *results);
    if (results == NULL) {
        MESSAGE(err, "out of memory");
        return STRESS_UNTESTED;
    }
    Total total = {0};
    for (int i = 0; i < files->counted.count && platform_caught() == 0; i++) {
        results[i] = test_one(plan, files->counted.paths[i], out, err);
        add_result(&total, &results[i]);
    }
    if (platform_caught() == 0) {
        write_lines(out, plan, &files->counted, results);
        write_others(out, &files->others);
        write_total(out, total);
    }
    free(results);
    if (total.failed > 0)
        return STRESS_FAILED;
    return total.untested > 0 ? STRESS_UNTESTED : STRESS_PASSED;
}

StressStatus list_test(const StressPlan *plan, FILE *out, FILE *err) {
    Files files = {0};
    const bool can_test = find_files(plan->command, &files, err);
    if (!can_test && possible_program(plan->command) != NULL)
        MESSAGE(err, "%s: we did not run it; " HOW_TO_RUN, plan->command[0]);
    const StressStatus status = can_test ? test_each(plan, &files, out, err) : STRESS_UNTESTED;
    folders_free(&files.counted);
    folders_free(&files.others);
    return status;
}
