#include "stress/plan/plan.h"

#include <string.h>

#include "base/files.h"
#include "base/text.h"

bool plan_is_saved_name(const char *path) {
    const char *rest = files_name(path);
    if (!text_starts_with(text_of(rest), STRESS_SAVED_NAME))
        return false;
    rest += strlen(STRESS_SAVED_NAME);
    const size_t digits = *rest == '-' ? strspn(rest + 1, "0123456789") : 0;
    return strcmp(digits > 0 ? rest + 1 + digits : rest, ".in") == 0;
}

bool plan_is_replay(const Case *test, const char *copy) {
    return test->file != NULL && plan_is_saved_name(test->file) && files_are_same(test->file, copy);
}
