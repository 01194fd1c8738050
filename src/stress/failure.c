#include "stress/failure.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>

#include "stress/build.h"

#define MANY_ENEMIES 8   /* from which the number of orders explains a time-out */
#define MAX_FACTORIAL 20 /* that fits 64 bits */

static const struct {
    const char *name, *causes;
} crashes[] = {
    [CRASH_UNNAMED] = {"", "an uncaught exception, or a main that does not return 0"},
    [CRASH_MEMORY] = {": a segmentation fault",
                      "an index out of bounds, a null pointer, or endless recursion"},
    [CRASH_STACK] = {": a stack overflow", "endless recursion, or a huge local array"},
    [CRASH_DIVISION] = {": a division by zero", "x / 0 or x % 0 in integers"},
    [CRASH_ABORT] = {": an abort", "a failed assert, an uncaught exception, or a damaged heap"},
    [CRASH_TRAP] = {": an illegal instruction",
                    "a missing return, or other undefined behaviour that the compiler saw"},
    [CRASH_KILLED] = {": killed", "more memory than the system has"},
};

static void write_heading(FILE *out, const Trial *trial) {
    const Case *const test = &trial->test;
    const Process *const process = &trial->run.process;
    const char *const name = verdict_name(trial->verdict);
    fprintf(out, "%c%s", toupper(name[0]), &name[1]);
    if (trial->verdict == VERDICT_TIME_OUT)
        fprintf(out, " after %g s", trial->run.program.seconds);
    if (trial->verdict == VERDICT_CRASH) /* Windows' large statuses are known in hexadecimal */
        fprintf(out,
                process->status > UINT16_MAX ? " with exit status 0x%" PRIX32 "%s"
                                             : " with exit status %" PRIu32 "%s",
                process->status, crashes[process->crash].name);
    const Phrase enemies = phrase(", enemies: %d", bishop_enemy_count(&test->board));
    text_line(out, " on case %d, %s (%sn = %d%s).", test->number, test->name.text,
              trial->shrunk ? "shrunk to " : "", test->board.size,
              test->mode == MODE_BISHOP ? enemies.text : "");
}

static void show(FILE *out, const char *heading, Text text, Letters letters) {
    fprintf(out, "%s\n", heading);
    text_excerpt(out, text, TEXT_EXCERPT_LINES, letters);
}

static void show_message(FILE *out, const char *heading, const Source *source, Text message) {
    const Translation translation = source_translate(source, message);
    show(out, heading, (Text){translation.bytes, translation.length}, ANY_LETTERS);
}

/* The first place in the user's file, if there is one: a stack trace starts inside a library. */
static bool point_at_line(FILE *out, const Source *source, Text message) {
    const long line = source_translate(source, message).line;
    if (line > 0)
        text_line(out, "Look at %s:%ld.", source->given, line);
    return line > 0;
}

static void explain_time_out(FILE *out, const Case *test) {
    const int enemies = bishop_enemy_count(&test->board);
    uint64_t orders = 1;
    for (int i = 2; i <= min_int(enemies, MAX_FACTORIAL); i++)
        orders *= (uint64_t)i;
    if (enemies >= MANY_ENEMIES && bishop_unreachable(&test->board)->count == 0)
        fprintf(out,
                "%d enemies have %s%" PRIu64 " orders. Give up an order as soon as it is slower\n"
                "than your best one, or keep a table over (captured set, last enemy).\n",
                enemies, enemies > MAX_FACTORIAL ? "over " : "", orders);
    else
        fputs("Look for a loop that never ends, or a search that meets a square twice.\n", out);
    fputs("If your solution is only slow, raise the limit with --timeout SECONDS.\n", out);
}

void failure_report_finding(FILE *out, const Trial *trial, const Source *source) {
    const Text finding = verdict_finding(&trial->run);
    if (finding.length == 0) {
        fputs("A check stopped the program: at an index out of bounds, an overflow, a division by\n"
              "zero or a missing return. Without the sanitizers, it cannot name the line.\n",
              out);
        return;
    }
    if (!point_at_line(out, source, finding))
        point_at_line(out, source, trial->run.log);
    Text rest = finding;
    const Text first = text_take_line(&rest);
    if (text_has(first, "Assertion '")) /* what comes before it is a template's long name */
        show(out, "A bounds check of the C++ library reports:",
             text_after(first, text_find(first, "Assertion '")), ANY_LETTERS);
    else
        show_message(out, "The sanitizer reports:", source, finding);
}

static void explain(FILE *out, const Trial *trial, const Source *source) {
    switch (trial->verdict) {
    case VERDICT_RIGHT:
    case VERDICT_LAYOUT:
        break;
    case VERDICT_WRONG:
        wrong_explain(out, trial, source);
        break;
    case VERDICT_CRASH:
        fprintf(out, "Usual causes: %s.\n", crashes[trial->run.process.crash].causes);
        if (trial->test.number == 1 && source->language == NULL)
            fputs("This is the very first case, so check that the command works at all.\n", out);
        break;
    case VERDICT_FINDING:
        failure_report_finding(out, trial, source);
        fputs("The judge may accept such code by luck, but it may also reject it.\n", out);
        break;
    case VERDICT_TIME_OUT:
        explain_time_out(out, &trial->test);
        break;
    case VERDICT_ENDLESS:
        wrong_show(out, "Your output starts:", verdict_answer(&trial->run));
        break;
    case VERDICT_MEMORY:
        fprintf(out, "We stopped it at %d MB. Does a search mark the squares it has queued?\n",
                BUILD_MAX_MEGABYTES);
        break;
    }
}

void failure_report(FILE *out, const Trial *trial, const Source *source, const char *saved) {
    assert(!verdict_passes(trial->verdict));
    write_heading(out, trial);
    text_line(out, "The input is saved as %s.", saved);
    putc('\n', out);
    if (trial->verdict == VERDICT_CRASH)
        point_at_line(out, source, trial->run.errors);
    if (trial->verdict != VERDICT_FINDING && trial->run.errors.length > 0)
        show_message(out, "Your standard error:", source, trial->run.errors);
    explain(out, trial, source);
    if (trial->test.mode == MODE_BISHOP && trial->run.state == RUN_ENDED &&
        trial->verdict != VERDICT_TIME_OUT) {
        show(out, "Right answer:", trial->right, ASCII_LETTERS);
        putc('\n', out);
        format_explain.route(out, &trial->test.board, &trial->test.route);
    }
}
