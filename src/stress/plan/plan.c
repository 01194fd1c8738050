#include "stress/plan/plan.h"

#include <string.h>

#include "base/endings.h"
#include "base/files.h"
#include "base/text.h"
#include "stress/rules/language.h"

IdleSources plan_idle_sources(const StressPlan *plan) {
    IdleSources sources = {0};
    for (const char *const *word = &plan->command[1]; *word != NULL; word++) {
        if (ending_marks_source(*word)) {
            sources.count++;
            sources.last = *word;
        }
    }
    if (sources.count != 1)
        return sources;
    /* A program on the PATH, as in `go run a.go`, is a tool that we may not know. */
    const bool is_on_path = files_folder_part(plan->command[0]).length == 0;
    const bool is_run =
        is_on_path || language_of_command(plan->command) == language_of_file(sources.last);
    return is_run ? (IdleSources){0} : sources;
}

bool plan_is_saved_name(const char *path) {
    const char *rest = files_name(path);
    if (!text_starts_with(text_of(rest), STRESS_SAVED_NAME))
        return false;
    rest += strlen(STRESS_SAVED_NAME);
    const size_t digits = *rest == '-' ? strspn(rest + 1, TEXT_DIGITS) : 0;
    return strcmp(digits > 0 ? rest + 1 + digits : rest, ".in") == 0;
}

bool plan_is_replay(const Case *test, const char *copy) {
    return test->file != NULL && plan_is_saved_name(test->file) && files_are_same(test->file, copy);
}
