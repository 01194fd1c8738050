#include "stress/hint.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "stress/language.h"
#include "testset/files.h"

void hint_cannot_start(FILE *err, const char *program) {
    const char *const cause = strerror(errno), *hint = "";
    const bool exists = platform_file_kind(program) != FILE_MISSING;
    if (!exists && strchr(program, ' ') != NULL)
        hint = "; it was given as one word, so leave out the quotes";
    else if (exists && files_name(program) == program)
        hint = "; a program in this folder is ./NAME, and a script follows its interpreter";
    else if (exists)
        hint = "; name an executable file, or an interpreter before it";
    MESSAGE(err, "cannot run '%s': %s%s", program, cause, hint);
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
