#include "stress/pass.h"

#include <inttypes.h>

#include "stress/hint.h"

#define MAX_LINE_SHOWN 150 /* bytes */
#define LONG_WAIT 1.0      /* seconds; a busy machine often causes less */

static void note_layout(Pass *pass, const Trial *trial) {
    Text right_rest = trial->right, given_rest = verdict_answer(&trial->run), right = {0},
         given = {0};
    const int line = verdict_compare(right_rest, given_rest).layout_line;
    for (int i = 0; i < line; i++) {
        right = text_take_line(&right_rest);
        given = text_take_line(&given_rest);
    }
    pass->layout =
        phrase("line %d of case %d, %s\nyours: \"%.*s\"\nright: \"%.*s\"", line, trial->test.number,
               trial->test.name.text, min_int((int)given.length, MAX_LINE_SHOWN), given.bytes,
               min_int((int)right.length, MAX_LINE_SHOWN), right.bytes);
}

static void count_checked(Pass *pass, const Trial *trial) {
    const Case *const test = &trial->test;
    if (verdict_passes(trial->verdict))
        pass->checked++;
    else if (pass->unfinished.text[0] == '\0' && trial->verdict == VERDICT_CRASH)
        pass->unfinished =
            phrase("died on case %d, %s, with exit status %" PRIu32 ". We do not know why",
                   test->number, test->name.text, trial->run.process.status);
    else if (pass->unfinished.text[0] == '\0')
        pass->unfinished = phrase("had to be stopped on case %d, %s (%s)", test->number,
                                  test->name.text, verdict_name(trial->verdict));
}

void pass_count(Pass *pass, const Trial *trial) {
    const Process *const process = &trial->run.process;
    if (trial->run.program.checked) {
        count_checked(pass, trial);
        return;
    }
    if (pass->passed++ == 0 || process->seconds > pass->most_seconds) {
        pass->most_seconds = process->seconds;
        pass->slowest = phrase("case %d, %s", trial->test.number, trial->test.name.text);
    }
    if (process->waited > pass->most_waiting) {
        pass->most_waiting = process->waited;
        pass->waiting_case = trial->test.number;
    }
    if (process->megabytes > pass->most_megabytes)
        pass->most_megabytes = process->megabytes;
    if (trial->verdict == VERDICT_LAYOUT && pass->layout.text[0] == '\0')
        note_layout(pass, trial);
    if (trial->run.output_file.length > 0)
        pass->used_output_path = true;
}

static void write_cases(FILE *out, const Pass *pass, Mode mode) {
    const int count = pass->passed;
    const bool other_layout = pass->layout.text[0] != '\0';
    fprintf(out, "%s%d case%s %s.\n\n", count == 1 ? "" : "All ", count, plural(count),
            other_layout ? "had the right values, but a judge may reject their layout" : "passed");
    if (other_layout) {
        fputs("The first difference:\n", out);
        text_excerpt(out, text_of(pass->layout.text), 3, ANY_LETTERS);
    }
    if (pass->designed == 0)
        fputs("We tried only your own inputs.\n", out);
    else if (count < pass->designed)
        fprintf(out, "That is only a part of the %d designed cases.\n", pass->designed);
    else if (mode == MODE_KNIGHT)
        fputs("That is every input that the judge can give.\n", out);
    else
        fprintf(out, "That is %d designed boards and %d random ones. The judge may have others.\n",
                pass->designed, count - pass->designed);
}

static void write_checks(FILE *out, const Pass *pass) {
    const int left_out = pass->to_check - pass->checked;
    if (!pass->is_checkable)
        fputs("No sanitizers ran. We can add them only to a C or C++ source file.\n", out);
    else if (pass->checks == NULL)
        fputs("No sanitizers ran, because the compiler could not build with them.\n", out);
    else if (pass->checked > 0)
        fprintf(out, "%s found nothing on %d case%s.\n", pass->checks, pass->checked,
                plural(pass->checked));
    if (pass->unfinished.text[0] != '\0')
        text_line(out, "A build with checks %s.", pass->unfinished.text);
    if (pass->is_checkable && left_out > 0)
        fprintf(out, "So %d case%s not checked for undefined behaviour.\n", left_out,
                left_out == 1 ? " was" : "s were");
}

void pass_report(FILE *out, const Pass *pass, const StressPlan *plan) {
    const bool bishop = plan->mode == MODE_BISHOP;
    write_cases(out, pass, plan->mode);
    if (bishop && pass->designed > 0 && pass->passed < STRESS_CHEAP_CASES) {
        fputs("Some mistakes show on only one board in thousands. To search longer:\n   ", out);
        hint_command(out, plan, (Change){.cases = STRESS_CHEAP_CASES});
    }
    write_checks(out, pass);
    text_line(out, "The slowest was %s: %.3f s.", pass->slowest.text, pass->most_seconds);
    if (pass->most_waiting > LONG_WAIT)
        fprintf(out,
                "Case %d also waited for %.1f s, which a judge may count.\n"
                "Does your program sleep, or was the computer busy?\n",
                pass->waiting_case, pass->most_waiting);
    if (pass->most_megabytes > 0)
        fprintf(out, "The peak memory was %.0f MB.\n", pass->most_megabytes);
    fputs("We do not know the judge's limits on time and memory.\n", out);
    if (bishop && pass->used_output_path)
        fputs("Note: the answers went to OUTPUT_PATH, but Baekjoon reads only standard output.\n",
              out);
}

void pass_report_easier(FILE *out, const Pass *pass) {
    fprintf(
        out,
        "\nWe then tried the easier cases.\nIn all, %d passed, and we left out %d as too slow.\n",
        pass->passed, pass->left_out);
    if (pass->slow_enemies > 0 && pass->passed > 0)
        fprintf(out, "Every board of this test with up to %d %s got the right answer.\n",
                pass->slow_enemies - 1, enemy_or_enemies(pass->slow_enemies - 1));
}
