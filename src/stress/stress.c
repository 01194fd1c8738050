#include "stress/stress.h"

#include <errno.h>
#include <string.h>

#include "stress/compile/source.h"

static int test_all(const StressPlan *plan, FILE *out, FILE *err) {
    const bool is_one_source =
        plan->command[1] == NULL && source_language(plan->command[0]) != NULL;
    if (!plan->names_files || is_one_source)
        return solution_test(plan, (Outlets){.out = out, .err = err, .causes = err}).status;
    return list_test(plan, out, err);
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
