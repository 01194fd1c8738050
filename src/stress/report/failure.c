#include "stress/report/failure.h"

#include <assert.h>
#include <ctype.h>

#include "base.h"
#include "base/files.h"
#include "bishop.h"
#include "format/format.h"
#include "knight.h"
#include "platform.h"
#include "puzzle/case.h"
#include "puzzle/mode.h"
#include "stress/plan/suggest.h"
#include "stress/report/causes.h"
#include "stress/report/crash.h"
#include "stress/report/remarks.h"
#include "stress/report/wrong.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"
#include "stress/search/trial.h"
#include "stress/search/verdict.h"

#define MANY_ENEMIES 8     /* from which their number is worth a word */
#define MAX_INPUT_LINES 12 /* that a report shows */

static Phrase size_of(const Trial *trial) {
    const BishopBoard *const board = &trial->test.board;
    if (trial->test.mode == MODE_KNIGHT)
        return phrase("n = %d", trial->test.knight_size);
    return phrase("%sn = %d, enemies: %d", trial->lessons.shrunk ? "shrunk to " : "", board->size,
                  bishop_enemy_count(board));
}

/* The user's own input may be one that the judge never gives. */
static Phrase outside_limits(const Case *test) {
    const char *const judge = judge_of(test->mode)->name;
    const int n = case_size(test);
    if (test->mode == MODE_KNIGHT && (n < KNIGHT_JUDGE_MIN_SIZE || n > KNIGHT_JUDGE_MAX_SIZE))
        return phrase(", but %s gives only n = %d to %d", judge, KNIGHT_JUDGE_MIN_SIZE,
                      KNIGHT_JUDGE_MAX_SIZE);
    if (test->mode == MODE_BISHOP &&
        (n > BISHOP_JUDGE_MAX_SIZE || case_enemy_count(test) > BISHOP_JUDGE_MAX_ENEMIES))
        return phrase(", but %s gives at most n = %d and %d enemies", judge, BISHOP_JUDGE_MAX_SIZE,
                      BISHOP_JUDGE_MAX_ENEMIES);
    return (Phrase){""};
}

/* What a first line must add; or empty. */
static Phrase remarks_on(const Report *report) {
    Phrase remarks = outside_limits(&report->trial->test);
    if (report->trial->lessons.finishes_sometimes)
        remarks = phrase("%s; it sometimes does not finish", remarks.text);
    if (plan_idle_sources(report->plan).count > 0)
        remarks = phrase("%s; %s", remarks.text, remark_on_idle_sources(report->plan).text);
    if (report->plan->stray_option != NULL)
        remarks = phrase("%s; %s", remarks.text, remark_on_stray_option(report->plan).text);
    return remarks;
}

void report_verdict(const Report *report) {
    assert(!verdict_passes(report->trial->verdict));
    const Trial *const trial = report->trial;
    const char *const name = verdict_name(trial->verdict);
    fprintf(report->out, "%c%s", toupper(name[0]), &name[1]);
    if (trial->verdict == VERDICT_TIME_OUT)
        fprintf(report->out, " after %g s", trial->run.program.seconds);
    if (trial->verdict == VERDICT_CRASH)
        fprintf(report->out, " with %s", crash_name(&trial->run.process).text);
    text_line(report->out, " on case %d, %s (%s)%s.", trial->test.number, trial->test.name.text,
              size_of(trial).text, remarks_on(report).text);
}

Phrase report_failure_summary(const Report *report) {
    const Case *const test = &report->trial->test;
    const Phrase which = test->file != NULL ? test->name : phrase("case %d", test->number);
    return phrase("%s on %s (%s), saved as %s%s", verdict_name(report->trial->verdict), which.text,
                  size_of(report->trial).text, files_short_path(report->saved).text,
                  remarks_on(report).text);
}

static void explain_time_out(FILE *out, const Trial *trial) {
    const Process *const process = &trial->run.process;
    if (trial->lessons.finishes_sometimes) {
        fprintf(out,
                "We stopped it after %.2f s of work. On the same input, a second run passed in "
                "%.3f s.\n",
                run_seconds(&trial->run), trial->lessons.seconds_again);
        if (trial->run.program.checks != 0)
            fputs("Both were runs of the build with checks, which gets more time.\n", out);
        return;
    }
    if (process->busy < trial->run.program.seconds && process->crash != CRASH_TOO_BUSY)
        fprintf(out, "It ran for %.1f s by the clock, but used only %.2f s of the processor.\n",
                process->elapsed, process->busy);
    fputs("To give it more time, use --timeout SECONDS.\n", out);
}

/* How the run has ended, if no check has stopped it. */
static void explain_ending(const Report *report) {
    const Trial *const trial = report->trial;
    if (trial->verdict == VERDICT_CRASH) {
        crash_explain(report);
        return;
    }
    crash_show_errors(report);
    if (trial->verdict == VERDICT_TIME_OUT)
        explain_time_out(report->out, trial);
    if (trial->verdict == VERDICT_MEMORY)
        fprintf(report->out, "It used over %d MB.\n", trial->run.program.megabytes);
}

static void explain_finding(const Report *report, const Trial *finding) {
    if (finding != report->trial)
        fputs("A build with checks stops on this input.\n", report->out);
    if (finding->lessons.ends_only_with_zeros)
        report_spin(report);
    else
        crash_explain_finding(report, &finding->run);
    if (finding == report->trial)
        fputs("The judge may accept such code by luck, but it may also reject it.\n", report->out);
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
    text_line(report->out, "The input, saved as %s:", report->saved);
    if (test->mode == MODE_KNIGHT || 1 + test->board.size <= MAX_INPUT_LINES)
        case_write_input(report->out, test);
    else
        list_pieces(report->out, &test->board);
}

static void write_lessons(FILE *out, const Trial *trial) {
    const Lessons *const lessons = &trial->lessons;
    const int enemies = case_enemy_count(&trial->test);
    if (lessons->passing_size > 0 && trial->test.mode == MODE_KNIGHT)
        fprintf(out, "It passed the smaller cases, up to n = %d.\n", lessons->passing_size);
    else if (lessons->passing_size > 0)
        fprintf(out, "It passed on a smaller board, n = %d, with as many enemies.\n",
                lessons->passing_size);
    if (lessons->needs_each_enemy && enemies >= MANY_ENEMIES)
        fprintf(out, "It passes with %d of these enemies, whichever one we take away.\n",
                enemies - 1);
}

void report_failure(const Report *report, const Diagnosis *diagnosis) {
    const Trial *const finding = diagnosis_finding(diagnosis, report->trial);
    if (diagnosis->uses_freopen)
        report_freopen(report);
    if (finding != NULL) {
        explain_finding(report, finding);
    } else {
        explain_ending(report);
        report_causes(report, diagnosis);
    }
    putc('\n', report->out);
    write_input(report);
    if (diagnosis->uses_freopen)
        return; /* its answer says nothing about its method */
    write_lessons(report->out, report->trial);
    wrong_compare(report, diagnosis);
}

void report_easier_fails(FILE *out) {
    fputs("\nWe then tried the easier cases, and one of them fails too.\n\n", out);
}

void report_easier_pass(FILE *out, const Coverage *coverage) {
    fprintf(
        out,
        "\nWe then tried the easier cases.\nIn all, %d passed, and we left out %d as too slow.\n",
        coverage->passed, coverage->left_out);
    if (coverage->slow_enemies > 1 && coverage->passed > 0)
        fprintf(out, "Every board of this test with up to %d %s got the right answer.\n",
                coverage->slow_enemies - 1, enemy_or_enemies(coverage->slow_enemies - 1));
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
