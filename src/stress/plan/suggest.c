#include "stress/plan/suggest.h"

#include <errno.h>
#include <inttypes.h>
#include <stdbool.h>

#include "base/endings.h"
#include "base/files.h"
#include "base/quote.h"
#include "base/text.h"
#include "platform.h"
#include "puzzle/mode.h"
#include "stress/run/programs.h"

void suggest_cannot_start(FILE *err, const char *program) {
    const int error = errno;
    const char *const cause = programs_why_not_started(error);
    if (error == ENOEXEC || platform_file_kind(program) == FILE_MISSING) {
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

/* All that stands before the solution. */
static void write_start(FILE *out, const StressPlan *plan) {
    quote_own_name(out, plan->self);
    fputs(" stress", out);
    for (int i = 0; i < plan->input_file_count; i++) {
        fputs(" --input", out);
        quote_path(out, plan->input_files[i]);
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
    fprintf(out, " %s", mode_name(plan->mode));
}

static void end_with_words(FILE *out, const char *const *words) {
    for (int i = 0; words[i] != NULL; i++) {
        if (i == 0 && ending_marks_source(words[i]))
            quote_path(out, words[i]);
        else
            quote_word(out, words[i]);
    }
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
    quote_word(out, language->faster);
    const bool starts_with_interpreter = language_of_file(words[0]) == NULL;
    end_with_words(out, starts_with_interpreter ? &words[1] : words);
}
