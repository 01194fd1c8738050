#include "stress/search/coverage.h"

#define MAX_LINE_SHOWN 150 /* bytes */

static void note_layout(Coverage *coverage, const Trial *trial) {
    const Text answer = verdict_answer(&trial->run);
    const int line = verdict_compare(trial->right, answer).layout_line;
    const Text right = text_nth_line(trial->right, line), given = text_nth_line(answer, line);
    coverage->layout =
        phrase("line %d of case %d, %s\nyours: \"%.*s\"\nright: \"%.*s\"", line, trial->test.number,
               trial->test.name.text, min_int((int)given.length, MAX_LINE_SHOWN), given.bytes,
               min_int((int)right.length, MAX_LINE_SHOWN), right.bytes);
}

static void note_slowest(Coverage *coverage, const Case *test, double seconds) {
    coverage->most_seconds = seconds;
    coverage->slowest = phrase("case %d, %s", test->number, test->name.text);
}

void coverage_count(Coverage *coverage, const Trial *trial) {
    const Process *const process = &trial->run.process;
    const double seconds = run_seconds(&trial->run), waited = process->elapsed - seconds;
    coverage->passed++;
    if (coverage->slowest.text[0] == '\0' || seconds > coverage->most_seconds)
        note_slowest(coverage, &trial->test, seconds);
    if (waited > coverage->most_waiting) {
        coverage->most_waiting = waited;
        coverage->waiting_case = trial->test.number;
    }
    if (process->megabytes > coverage->most_megabytes)
        coverage->most_megabytes = process->megabytes;
    if (trial->verdict == VERDICT_LAYOUT && coverage->layout.text[0] == '\0')
        note_layout(coverage, trial);
    if (trial->run.output_file.length > 0)
        coverage->used_output_path = true;
}

void coverage_count_late(Coverage *coverage, const Trial *late) {
    if (coverage->late_runs++ == 0)
        coverage->late_case = late->test.number;
}

void coverage_count_waiting(Coverage *coverage, const Trial *trial) {
    coverage->waited_too_long = true;
    if (trial->run.process.elapsed > coverage->most_seconds)
        note_slowest(coverage, &trial->test, trial->run.process.elapsed);
}

static bool lacks_addresses(const Run *run) {
    return text_has(run->log, "ulimit -v") || text_has(run->errors, "ulimit -v"); /* ASan's words */
}

static const char *why_unfinished(const Trial *trial) {
    if (lacks_addresses(&trial->run))
        return "ulimit -v leaves it too little room";
    return trial->verdict == VERDICT_FINDING ? "no stack or memory left"
                                             : verdict_name(trial->verdict);
}

static void count_unfinished(Coverage *coverage, const Trial *trial, double plain_seconds) {
    const char *const why = why_unfinished(trial);
    if (coverage->unfinished.text[0] == '\0')
        coverage->unfinished =
            phrase("case %d, %s (%s)", trial->test.number, trial->test.name.text, why);
    if (trial->run.program.checks & CHECK_ADDRESSES)
        coverage->why_no_asan = why;
    const bool is_too_slow = trial->verdict == VERDICT_TIME_OUT &&
                             checks_may_take(trial->run.program.seconds, plain_seconds);
    const bool lacks_room = trial->verdict == VERDICT_FINDING || trial->verdict == VERDICT_MEMORY;
    if (!is_too_slow && !lacks_room)
        coverage->odd_runs++;
}

void coverage_count_checked(Coverage *coverage, const Trial *trial, double plain_seconds) {
    const CheckSet checks = trial->run.program.checks;
    if (!verdict_passes(trial->verdict)) {
        count_unfinished(coverage, trial, plain_seconds);
        return;
    }
    if (coverage->group_count == 0 || coverage->groups[coverage->group_count - 1].checks != checks)
        coverage->groups[coverage->group_count++].checks = checks;
    coverage->groups[coverage->group_count - 1].cases++;
    coverage->checked++;
}
