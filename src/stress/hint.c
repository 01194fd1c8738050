#include "stress/hint.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "base/files.h"

/* Both problems' inputs start with their size. */
static bool starts_with_digit(const char *path) {
    FILE *const file = platform_open(path, "rb");
    const bool starts = file != NULL && isdigit(getc(file));
    if (file != NULL)
        fclose(file);
    return starts;
}

void hint_cannot_start(FILE *err, const char *program) {
    const char *const cause = strerror(errno);
    const FileKind kind = platform_file_kind(program);
    if (kind == FILE_MISSING)
        MESSAGE(err, "cannot run '%s': %s%s", program, cause,
                strchr(program, ' ') != NULL ? "; it was given as one word, so leave out the quotes"
                                             : "");
    else if (kind == FILE_FOLDER)
        MESSAGE(err, "'%s' is a folder. Name the source files in it, as in FOLDER/*.cpp", program);
    else if (starts_with_digit(program))
        MESSAGE(err, "'%s' looks like an input, and not like your solution. " HINT_INPUTS, program);
    else if (kind == FILE_EXECUTABLE && files_name(program) != program)
        MESSAGE(err, "cannot run '%s': %s; if it is a script, check its first line", program,
                cause);
    else
        MESSAGE(err, "'%s' is a file, but we can neither build it nor start it by this name",
                program);
    if (kind != FILE_MISSING)
        fputs("We build files that end in " LANGUAGE_ENDINGS ".\n"
              "To test anything else, give the command that runs it, as in ./a.out or ruby a.rb.\n",
              err);
}

bool hint_lacks_its_file(FILE *err, const char *const *command, Text errors) {
    for (const char *const *word = &command[1]; *word != NULL; word++) {
        if (language_names_code(*word) && platform_file_kind(*word) == FILE_MISSING &&
            text_has(errors, files_name(*word))) {
            MESSAGE(err, "%s cannot run '%s': there is no such file", command[0], *word);
            return true;
        }
    }
    return false;
}

static bool needs_quotes(const char *word) {
    bool needs = *word == '\0';
    for (const unsigned char *c = (const unsigned char *)word; *c != '\0'; c++)
        needs = needs || !(isalnum(*c) || *c >= 0x80 || strchr(PLATFORM_PLAIN_SIGNS, *c));
    return needs;
}

static void write_word(FILE *out, const char *word) {
    fputs(needs_quotes(word) ? " '" : " ", out);
    for (const char *rest = word;; rest++) {
        const size_t length = strcspn(rest, "'");
        text_write(out, (Text){rest, length}, ANY_LETTERS);
        rest += length;
        if (*rest == '\0')
            break;
        fputs(PLATFORM_INNER_QUOTE, out);
    }
    fputs(needs_quotes(word) ? "'" : "", out);
}

void hint_command(FILE *out, const StressPlan *plan, Change change) {
    write_word(out, needs_quotes(plan->self) ? "solver" : plan->self);
    fputs(" stress", out);
    if (change.input != NULL) {
        fputs(" --input", out);
        write_word(out, change.input);
    }
    if (change.cases > 0)
        fprintf(out, " --cases %d", change.cases);
    if (plan->timeout > 0)
        fprintf(out, " --timeout %g", plan->timeout);
    fputs(plan->mode == MODE_KNIGHT ? " knight" : " bishop", out);
    const char *const *word = plan->command;
    if (change.interpreter != NULL)
        write_word(out, change.interpreter);
    if (change.interpreter != NULL && language_of_file(*word) == NULL)
        word++; /* the old interpreter */
    for (; *word != NULL; word++)
        write_word(out, *word);
    putc('\n', out);
}

void hint_faster(FILE *out, const StressPlan *plan, const Language *language) {
    if (language == NULL || language->faster == NULL ||
        text_starts_with(text_of(files_name(plan->command[0])), language->faster))
        return;
    fprintf(out, "Baekjoon also offers %s, which is often much faster. To test with it:\n   ",
            language->faster_name);
    hint_command(out, plan, (Change){.interpreter = language->faster});
}
