#include "stress/search/coverage.h"

#include "base.h"
#include "stress/run/runner.h"

#define MAX_LINE_KEPT 150 /* bytes */

static CaseName name_of(const Trial *trial) {
    return (CaseName){trial->test.number, trial->test.name};
}

static Phrase start_of_line(Text text, int number) {
    const Text line = text_nth_line(text, number);
    return phrase("%.*s", min_int((int)line.length, MAX_LINE_KEPT), line.bytes);
}

static void note_layout(Coverage *coverage, const Trial *trial) {
    const Text answer = verdict_answer(&trial->run);
    const int line = verdict_compare(trial->right, answer).layout_line;
    coverage->layout.test = name_of(trial);
    coverage->layout.line = line;
    coverage->layout.given = start_of_line(answer, line);
    coverage->layout.right = start_of_line(trial->right, line);
}

void coverage_count(Coverage *coverage, const Trial *trial) {
    const Run *const run = &trial->run;
    coverage->passed++;
    if (coverage->passed == 1 || run_seconds(run) > coverage->most_seconds) {
        coverage->most_seconds = run_seconds(run);
        coverage->slowest = name_of(trial);
    }
    if (run_has_slept(run) && coverage->slept_case == 0)
        coverage->slept_case = trial->test.number;
    if (run->process.megabytes > coverage->most_megabytes)
        coverage->most_megabytes = run->process.megabytes;
    if (trial->verdict == VERDICT_LAYOUT && coverage->layout.line == 0)
        note_layout(coverage, trial);
    if (text_trim_end(verdict_answer(run)).length > 0)
        coverage->had_output = true;
    if (run->output_file.length > 0)
        coverage->used_output_path = true;
}

static void count_unfinished(Coverage *coverage, const Trial *trial) {
    if (coverage->unfinished.number == 0) {
        coverage->unfinished = name_of(trial);
        coverage->why_unfinished = trial->verdict;
    }
    if (trial->run.program.checks & CHECK_ADDRESSES)
        coverage->why_no_asan = trial->verdict;
    if (text_has(trial->run.log, "ulimit -v") || text_has(trial->run.errors, "ulimit -v"))
        coverage->lacks_addresses = true;
    /* Checks need more time and more room. A finding here is one that says so. */
    if (trial->verdict == VERDICT_CRASH || trial->verdict == VERDICT_ENDLESS)
        coverage->odd_runs++;
}

void coverage_count_checked(Coverage *coverage, const Trial *trial) {
    const CheckSet checks = trial->run.program.checks;
    if (!verdict_passes(trial->verdict)) {
        count_unfinished(coverage, trial);
        return;
    }
    if (coverage->group_count == 0 || coverage->groups[coverage->group_count - 1].checks != checks)
        coverage->groups[coverage->group_count++].checks = checks;
    coverage->groups[coverage->group_count - 1].cases++;
    coverage->checked++;
}
