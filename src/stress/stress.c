#include "stress/stress.h"

#include <errno.h>
#include <string.h>

#include "stress/compile/source.h"
#include "stress/plan/suggest.h"

/* Whether a file is a program with the name of one of these sources, as `a` or `a.exe` for `a.c`.
 */
static bool is_built_from(const char *path, const char *const *words) {
    const Phrase ending = language_ending(path);
    const bool can_run = platform_file_kind(path) == FILE_EXECUTABLE;
    const bool is_program = ending.text[0] == '\0'
                                ? can_run
                                : text_lists(".exe .out .class .jar .o", text_of(ending.text));
    const Text stem = {path, strlen(path) - strlen(ending.text)};
    for (; is_program && *words != NULL; words++) {
        const Text others = {*words, strlen(*words) - strlen(language_ending(*words).text)};
        if (text_same(stem, others) && source_language(*words) != NULL)
            return true;
    }
    return false;
}

/* Whether the words are several files to test, and not one solution with its arguments. FOLDER/ and
 * a star may also put something first that is no source, and cannot be a command either. */
static bool is_list(const char *const *words) {
    const FileKind first = platform_file_kind(words[0]);
    const bool is_no_command =
        (first == FILE_OTHER || first == FILE_FOLDER) && strpbrk(words[0], "/\\.") != NULL;
    bool has_later_source = false;
    for (int i = 1; words[i] != NULL; i++)
        has_later_source = has_later_source || language_of_file(words[i]) != NULL;
    return has_later_source &&
           (source_language(words[0]) != NULL || is_no_command || is_built_from(words[0], words));
}

/* Names what is wrong with a list, before any of it is tested. False if anything is. */
static bool check_list(const StressPlan *plan, FILE *err) {
    for (const char *const *word = plan->command; *word != NULL; word++) {
        if (plan->option_length(*word) > 0) {
            MESSAGE(err, "%s must stand before the solutions:", *word);
            fputs("   ", err);
            suggest_reordered(err, plan);
            return false;
        }
    }
    bool fine = true;
    for (const char *const *word = plan->command; *word != NULL; word++) {
        if (platform_file_kind(*word) == FILE_MISSING) {
            MESSAGE(err, "cannot test '%s': there is no such file", *word);
            fine = false;
        }
    }
    return fine;
}

/* Writes a file's section. */
static StressResult test_listed(const StressPlan *plan, const char *file, FILE *out, FILE *err) {
    if (platform_file_kind(file) == FILE_FOLDER)
        return (StressResult){STRESS_UNTESTED, {"not tested: it is a folder"}};
    if (source_language(file) == NULL)
        return (StressResult){STRESS_UNTESTED, phrase("not tested: its ending is none of %s",
                                                      language_endings().text)};
    StressPlan one = *plan;
    one.command = (const char *const[]){file, NULL};
    text_line(out, "== %s", file);
    fflush(out);
    const StressResult result =
        solution_test(&one, (Outlets){.out = out, .err = err, .causes = out});
    putc('\n', out);
    return result;
}

static int test_list(const StressPlan *plan, FILE *out, FILE *err) {
    int count = 0, width = 0;
    for (; plan->command[count] != NULL; count++)
        width = max_int(width, (int)strlen(plan->command[count]));
    StressResult *const results = calloc((size_t)count + 1, sizeof *results);
    if (results == NULL) {
        MESSAGE(err, "out of memory");
        return STRESS_UNTESTED;
    }
    int status = STRESS_PASSED;
    for (int i = 0; i < count && platform_caught() == 0; i++) {
        results[i] = test_listed(plan, plan->command[i], out, err);
        if (results[i].status != STRESS_PASSED && status != STRESS_FAILED)
            status = results[i].status;
    }
    for (int i = 0; i < count && platform_caught() == 0; i++)
        text_line(out, "%-*s  %s", width, plan->command[i], results[i].summary.text);
    free(results);
    return status;
}

static int test_all(const StressPlan *plan, FILE *out, FILE *err) {
    if (!is_list(plan->command))
        return solution_test(plan, (Outlets){.out = out, .err = err, .causes = err}).status;
    return check_list(plan, err) ? test_list(plan, out, err) : STRESS_UNTESTED;
}

int stress_run(const StressPlan *plan, FILE *out, FILE *err) {
    if (!platform_host->begin()) {
        MESSAGE(err, "cannot start a process: %s", strerror(errno));
        return STRESS_UNTESTED;
    }
    const int status = test_all(plan, out, err);
    fflush(out); /* a closed pipe then sends its signal, and needs no message */
    if (platform_caught() != 0)
        return 128 + platform_caught();
    return text_flush(out, err) ? status : STRESS_UNTESTED;
}
