#include "stress/plan/plan.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/files.h"

void suggest_cannot_start(FILE *err, const char *program) {
    const char *const cause = strerror(errno);
    if (platform_file_kind(program) == FILE_MISSING) {
        MESSAGE(err, "cannot run '%s': %s", program, cause);
        return;
    }
    MESSAGE(err, "'%s' is a file, but we can neither build it nor start it by this name: %s",
            program, cause);
    fprintf(err,
            "We build files that end in %s.\n"
            "To test anything else, give the command that runs it, as in ./a.out or ruby a.rb.\n"
            "An input needs --input before it.\n",
            language_endings().text);
}

static bool needs_quotes(const char *word) {
    bool needs = *word == '\0';
    for (const unsigned char *c = (const unsigned char *)word; *c != '\0'; c++)
        needs = needs || !(isalnum(*c) || *c >= 0x80 || strchr(PLATFORM_PLAIN_SIGNS, *c));
    return needs;
}

void suggest_word(FILE *out, const char *word) {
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

void suggest_self(FILE *out, const StressPlan *plan) {
    suggest_word(out, needs_quotes(plan->self) ? "solver" : plan->self);
}

/* All that stands before the solution. */
static void write_start(FILE *out, const StressPlan *plan) {
    suggest_self(out, plan);
    fputs(" stress", out);
    for (int i = 0; i < plan->input_file_count; i++) {
        fputs(" --input", out);
        suggest_word(out, plan->input_files[i]);
    }
    if (plan->cases > 0)
        fprintf(out, " --cases %d", plan->cases);
    if (plan->seed != STRESS_USUAL_SEED)
        fprintf(out, " --seed %" PRIu64, plan->seed);
    if (plan->timeout > 0)
        fprintf(out, " --timeout %.15g", plan->timeout);
    if (plan->jobs > 0)
        fprintf(out, " --jobs %d", plan->jobs);
    if (plan->quiet)
        fputs(" --quiet", out);
    fputs(plan->mode == MODE_KNIGHT ? " knight" : " bishop", out);
}

static void end_with_words(FILE *out, const char *const *words) {
    for (; *words != NULL; words++)
        suggest_word(out, *words);
    putc('\n', out);
}

void suggest_command(FILE *out, const StressPlan *plan) {
    write_start(out, plan);
    end_with_words(out, plan->command);
}

void suggest_faster(FILE *out, const StressPlan *plan, const Language *language) {
    const char *const *const words = plan->command;
    if (language == NULL || language->faster == NULL ||
        text_starts_with(text_of(files_name(words[0])), language->faster))
        return;
    fprintf(out, "%s also offers %s, which is often much faster. To test with it:\n   ",
            judge_of(plan->mode)->name, language->faster_name);
    write_start(out, plan);
    suggest_word(out, language->faster);
    const bool starts_with_interpreter = language_of_file(words[0]) == NULL;
    end_with_words(out, starts_with_interpreter ? &words[1] : words);
}
