#include "stress/report/report.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>

#include "stress/plan/suggest.h"

#define MANY_ENEMIES 8     /* from which their number may be the cause */
#define LARGE_SIZE 16      /* from which n may be the cause */
#define MAX_FACTORIAL 20   /* that fits 64 bits */
#define MAX_INPUT_LINES 12 /* that a report shows */

static Phrase size_of(const Case *test) {
    if (test->mode == MODE_KNIGHT)
        return phrase("n = %d", test->board.size);
    return phrase("n = %d, enemies: %d", test->board.size, bishop_enemy_count(&test->board));
}

/* What a first line must add; or empty. */
static Phrase remarks_on(const Report *report) {
    const Phrase idle = report_idle_sources(report->plan);
    Phrase remarks = {""};
    if (report->trial->lessons.finishes_sometimes)
        remarks = phrase("; it sometimes does not finish");
    if (idle.text[0] != '\0')
        remarks = phrase("%s; %s", remarks.text, idle.text);
    return remarks;
}

static void write_heading(const Report *report) {
    const Trial *const trial = report->trial;
    const char *const name = verdict_name(trial->verdict);
    fprintf(report->out, "%c%s", toupper(name[0]), &name[1]);
    if (trial->verdict == VERDICT_TIME_OUT)
        fprintf(report->out, " after %g s", trial->run.program.seconds);
    if (trial->verdict == VERDICT_CRASH)
        fprintf(report->out, " with %s", crash_name(&trial->run.process).text);
    text_line(report->out, " on case %d, %s (%s%s)%s.", trial->test.number, trial->test.name.text,
              trial->lessons.shrunk ? "shrunk to " : "", size_of(&trial->test).text,
              remarks_on(report).text);
    putc('\n', report->out);
}

Phrase report_failure_summary(const Report *report) {
    const Trial *const trial = report->trial;
    return phrase("%s on case %d (%s), saved as %s%s", verdict_name(trial->verdict),
                  trial->test.number, size_of(&trial->test).text, report->saved,
                  remarks_on(report).text);
}

static void explain_time_out(FILE *out, const Trial *trial) {
    const Process *const process = &trial->run.process;
    const int enemies = bishop_enemy_count(&trial->test.board);
    uint64_t orders = 1;
    for (int i = 2; i <= min_int(enemies, MAX_FACTORIAL); i++)
        orders *= (uint64_t)i;
    if (trial->lessons.finishes_sometimes) {
        fprintf(out,
                "We stopped it after %.2f s of work. On the same input, a second run passed in "
                "%.3f s.\n"
                "So the replay may pass too.\n",
                run_seconds(&trial->run), trial->lessons.seconds_again);
        return;
    }
    if (process->busy < trial->run.program.seconds && process->crash != CRASH_TOO_BUSY)
        fprintf(out,
                "It ran for %.1f s by the clock, but used only %.2f s of the processor.\n"
                "So the machine was busy, or the program waited or slept.\n",
                process->elapsed, process->busy);
    else if (enemies >= MANY_ENEMIES && bishop_unreachable(&trial->test.board)->count == 0)
        fprintf(out,
                "%d enemies have %s%" PRIu64 " orders. Give up an order as soon as it is slower\n"
                "than your best one, or keep a table over (captured set, last enemy).\n",
                enemies, enemies > MAX_FACTORIAL ? "over " : "", orders);
    else
        fputs("Look for a loop that never ends, or a search that meets a square twice.\n", out);
    fputs("To see if its answers are right, raise the limit with --timeout SECONDS.\n", out);
}

static void explain(const Report *report) {
    const Run *const run = &report->trial->run;
    FILE *const out = report->out;
    switch (report->trial->verdict) {
    case VERDICT_RIGHT:
    case VERDICT_LAYOUT:
        return;
    case VERDICT_CRASH:
        crash_explain(report);
        return;
    case VERDICT_FINDING:
        crash_explain_finding(report, run);
        fputs("The judge may accept such code by luck, but it may also reject it.\n", out);
        return;
    case VERDICT_WRONG:
        wrong_explain(report);
        break;
    case VERDICT_TIME_OUT:
        explain_time_out(out, report->trial);
        break;
    case VERDICT_ENDLESS:
        wrong_show(out, "Your output starts:", verdict_answer(run));
        break;
    case VERDICT_MEMORY:
        fprintf(out,
                "It used over %d MB. Is an array far too large? Does a search mark the squares\n"
                "that it has queued?\n",
                run->program.megabytes);
        break;
    }
    crash_show_errors(report, run->errors);
}

static void list_pieces(FILE *out, const BishopBoard *board) {
    const int count = bishop_enemy_count(board), shown = min_int(count, BISHOP_JUDGE_MAX_ENEMIES);
    fprintf(out,
            "    n = %d, and the bishop at %d,%d (row,column from 0)\n    enemies:", board->size,
            board->bishop.row, board->bishop.col);
    for (int i = 0; i < shown; i++)
        fprintf(out, " %d,%d", bishop_enemy(board, i).row, bishop_enemy(board, i).col);
    if (count > shown)
        fprintf(out, " and %d more", count - shown);
    fputs(count == 0 ? " none\n" : "\n", out);
}

/* A small one is not indented, so that it can be pasted. */
static void write_input(const Report *report) {
    const Case *const test = &report->trial->test;
    putc('\n', report->out);
    text_line(report->out, "The input, saved as %s:", report->saved);
    if (test->mode == MODE_KNIGHT || 1 + test->board.size <= MAX_INPUT_LINES)
        case_write_input(report->out, test);
    else
        list_pieces(report->out, &test->board);
}

static void write_lessons(FILE *out, const Trial *trial) {
    const Lessons *const lessons = &trial->lessons;
    const int enemies = bishop_enemy_count(&trial->test.board);
    if (lessons->passing_size > 0 && trial->test.mode == MODE_KNIGHT)
        fprintf(out, "It passed the smaller cases, up to n = %d.\n", lessons->passing_size);
    else if (lessons->passing_size > 0)
        fprintf(out, "It passed on a smaller board, n = %d, with as many enemies.\n",
                lessons->passing_size);
    if (lessons->passing_size >= LARGE_SIZE && trial->verdict != VERDICT_TIME_OUT)
        fputs("Usual cause: an array, a line buffer or a limit that is too small for this n.\n",
              out);
    if (lessons->needs_each_enemy)
        fputs("It passed whenever we took one enemy away.\n", out);
    if (lessons->needs_each_enemy && enemies >= MANY_ENEMIES)
        fprintf(out, "Usual cause: an array or a mask too small for %d enemies and the bishop.\n",
                enemies);
}

void report_failure(const Report *report) {
    assert(!verdict_passes(report->trial->verdict));
    write_heading(report);
    explain(report);
    write_input(report);
    write_lessons(report->out, report->trial);
}

void report_replay(FILE *out, const StressPlan *plan, const char *saved) {
    const StressPlan replay = {.mode = plan->mode,
                               .timeout = plan->timeout,
                               .jobs = plan->jobs,
                               .quiet = plan->quiet,
                               .seed = STRESS_USUAL_SEED,
                               .self = plan->self,
                               .command = plan->command,
                               .input_files = &saved,
                               .input_file_count = 1};
    fputs("Replay:", out);
    suggest_command(out, &replay);
}
