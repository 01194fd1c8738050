#include "stress/stress.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "platform.h"
#include "stress/list.h"
#include "stress/solution.h"

int stress_run(const StressPlan *plan, FILE *out, FILE *err) {
    if (!platform_host->begin()) {
        MESSAGE(err, "cannot start a process: %s", strerror(errno));
        return STRESS_UNTESTED;
    }
    const Outlets outlets = {.out = out, .err = err, .causes = err};
    const StressStatus status =
        plan->is_list ? list_test(plan, out, err) : solution_test(plan, outlets).status;
    fflush(out); /* a closed pipe then sends its signal, and needs no message */
    if (platform_caught() != 0)
        return 128 + platform_caught();
    return text_flush(out, err) ? (int)status : STRESS_UNTESTED;
}
