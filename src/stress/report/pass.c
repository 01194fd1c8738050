#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base.h"
#include "base/files.h"
#include "base/text.h"
#include "format/format.h"
#include "puzzle/mode.h"
#include "stress/compile/build.h"
#include "stress/compile/checks.h"
#include "stress/compile/compiler.h"
#include "stress/compile/source.h"
#include "stress/plan/plan.h"
#include "stress/report/report.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"
#include "stress/search/coverage.h"
#include "stress/search/verdict.h"

static const char *was_or_were(int count) {
    return count == 1 ? "was" : "were";
}

/* Why the judge will not take the file, in a line for each reason; or empty. */
static Phrase refusals(const Coverage *coverage, const Build *build) {
    const Judge *const judge = judge_of(build->plan->mode);
    const char *const main_class = build->source.java.main_class.text;
    Phrase lines = {""};
    if (judge->java_class != NULL && *main_class != '\0' &&
        strcmp(main_class, judge->java_class) != 0)
        lines = phrase("It runs only a class %s that is in no package. Yours is %s.\n",
                       judge->java_class, main_class);
    if (coverage->used_output_path && !judge->reads_output_path)
        lines = phrase("%sIt reads only standard output. Your answers went to OUTPUT_PATH.\n",
                       lines.text);
    if (coverage->own_file.text[0] != '\0')
        lines = phrase("%sIt gets only one file. Copy the code of %s into that.\n", lines.text,
                       coverage->own_file.text);
    return lines;
}

/* The name of the dialect that the user must choose at the judge, or NULL. */
static const char *dialect_to_choose(const Build *build) {
    return source_is_command(&build->source) ? NULL : build->compiler.dialect->name;
}

static void add_doubt(Phrase *doubts, Phrase doubt) {
    *doubts =
        phrase("%s, %s %s", doubts->text, doubts->text[0] == '\0' ? "but" : "and", doubt.text);
}

/* A star can put an old program before its source. But an interpreter runs the source that it gets.
 */
Phrase report_idle_sources(const StressPlan *plan) {
    const char *const program = plan->command[0], *source = NULL;
    int count = 0;
    for (const char *const *word = &plan->command[1]; *word != NULL; word++) {
        if (language_of_file(*word) != NULL) {
            source = *word;
            count++;
        }
    }
    if (count > 1)
        return phrase("the %d source files were only arguments of %.200s", count, program);
    if (count == 1 && files_name(program) != program &&
        language_of_command(plan->command) != language_of_file(source))
        return phrase("%.200s was only an argument of %.200s", source, program);
    return (Phrase){""};
}

Phrase report_stray_option(const StressPlan *plan) {
    if (plan->stray_option == NULL)
        return (Phrase){""};
    return phrase("%.80s went to your program, as our options must stand before a command",
                  plan->stray_option);
}

static const char *why_unfinished(Verdict verdict) {
    return verdict == VERDICT_FINDING ? "no stack or memory left" : verdict_name(verdict);
}

static const char *why_no_asan(const Coverage *coverage, const Build *build) {
    if (coverage->lacks_addresses)
        return "ulimit -v leaves it too little room";
    if (!verdict_passes(coverage->why_no_asan))
        return why_unfinished(coverage->why_no_asan);
    return build->checks.lacking & CHECK_ADDRESSES ? "this compiler lacks it"
                                                   : "the file does not compile with it";
}

static void add_doubts_on_checks(Phrase *doubts, const Coverage *coverage, const Build *build) {
    const int unchecked = coverage->to_check - coverage->checked;
    int without_asan = 0;
    for (int i = 0; i < coverage->group_count; i++) {
        if (!(coverage->groups[i].checks & CHECK_ADDRESSES))
            without_asan += coverage->groups[i].cases;
    }
    if (unchecked > 0)
        add_doubt(doubts, phrase("%d %s not checked for undefined behaviour", unchecked,
                                 was_or_were(unchecked)));
    if (without_asan > 0)
        add_doubt(doubts, phrase("ASan did not run on %d (%s)", without_asan,
                                 why_no_asan(coverage, build)));
    if (unchecked == 0 && without_asan == 0 && coverage->odd_runs > 0)
        add_doubt(doubts, phrase("%d run%s with checks broke off", coverage->odd_runs,
                                 plural(coverage->odd_runs)));
}

/* All that makes this pass worth less than the judge's, as ", but ..., and ..."; or empty. */
static Phrase doubts_on(const Coverage *coverage, const Build *build) {
    const char *const judge = judge_of(build->plan->mode)->name;
    const int untried = build->plan->inputs.count - coverage->passed;
    Phrase doubts = {""};
    if (coverage->layout.line > 0)
        add_doubt(&doubts, phrase("a judge may reject their layout"));
    if (refusals(coverage, build).text[0] != '\0')
        add_doubt(&doubts, phrase("%s will not take the file as it is", judge));
    if (dialect_to_choose(build) != NULL)
        add_doubt(&doubts, phrase("it compiles only as %s", dialect_to_choose(build)));
    if (build->too_new_line > 0)
        add_doubt(&doubts, phrase("it needs a %s newer than %d", build->language->name,
                                  build->limits.release));
    if (build->limits.knows_seconds && coverage->most_seconds > build->limits.seconds)
        add_doubt(&doubts, phrase("it is slower than %s allows", judge));
    if (coverage->slept_case > 0)
        add_doubt(&doubts, phrase("case %d slept past the limit of %g s", coverage->slept_case,
                                  build->plain.program.seconds));
    if (coverage->late_case > 0)
        add_doubt(&doubts,
                  phrase("case %d was late and passed only at a second try", coverage->late_case));
    add_doubts_on_checks(&doubts, coverage, build);
    const Phrase idle = report_idle_sources(build->plan);
    if (idle.text[0] != '\0')
        add_doubt(&doubts, idle);
    if (build->plan->stray_option != NULL)
        add_doubt(&doubts, report_stray_option(build->plan));
    if (untried > 0)
        add_doubt(&doubts, phrase("%d of your inputs %s not tried", untried, was_or_were(untried)));
    return doubts;
}

static void write_changes_needed(FILE *out, const Coverage *coverage, const Build *build) {
    const Phrase reasons = refusals(coverage, build);
    if (coverage->layout.line > 0) {
        fputs("The first difference:\n", out);
        text_line(out, "    line %d of case %d, %s", coverage->layout.line,
                  coverage->layout.test.number, coverage->layout.test.name.text);
        text_line(out, "    yours: \"%s\"", coverage->layout.given.text);
        text_line(out, "    right: \"%s\"", coverage->layout.right.text);
    }
    if (reasons.text[0] != '\0') {
        fprintf(out, "Before you submit to %s:\n", judge_of(build->plan->mode)->name);
        text_excerpt(out, text_of(reasons.text), TEXT_EXCERPT_LINES, ANY_LETTERS);
    }
    if (build->too_new_line > 0)
        fprintf(out,
                "Line %ld does not compile for the newest version that we know of at the judge.\n",
                build->too_new_line);
    if (dialect_to_choose(build) != NULL)
        fprintf(out, "When you submit, choose %s as the language.\n", dialect_to_choose(build));
}

static void write_cases(FILE *out, const Coverage *coverage, const StressPlan *plan) {
    const int designed = plan_designed(plan);
    if (designed == 0)
        fputs("We tried only your own inputs.\n", out);
    else if (coverage->passed < designed)
        fprintf(out, "That is only a part of the %d designed cases.\n", designed);
    else if (plan->mode == MODE_KNIGHT)
        fputs("That is every input that the judge can give.\n", out);
    else
        fprintf(out, "That is %d designed boards and %d random ones. The judge may have others.\n",
                designed, coverage->passed - designed);
    if (plan->mode == MODE_BISHOP && designed > 0 && coverage->passed < STRESS_CHEAP_CASES) {
        StressPlan longer = *plan;
        longer.cases = STRESS_CHEAP_CASES;
        fputs("Some mistakes show on only one board in thousands. To search longer:\n   ", out);
        suggest_command(out, &longer);
    }
}

static void write_checks(FILE *out, const Coverage *coverage, const Build *build) {
    const Phrase lacking = checks_names(build->checks.lacking);
    if (source_is_command(&build->source))
        fputs("We can check for undefined behaviour only in a C or C++ source file.\n", out);
    for (int i = 0; i < coverage->group_count; i++)
        fprintf(out, "The checks found nothing on %d %scase%s: %s.\n", coverage->groups[i].cases,
                i > 0 ? "more " : "", plural(coverage->groups[i].cases),
                checks_names(coverage->groups[i].checks).text);
    if (coverage->to_check > 0 && coverage->passed > coverage->to_check)
        fputs("The later random boards ran without checks. With --cases, all get them.\n", out);
    if (coverage->unfinished.number > 0)
        text_line(out, "The strongest checks did not finish case %d, %s (%s).",
                  coverage->unfinished.number, coverage->unfinished.name.text,
                  why_unfinished(coverage->why_unfinished));
    if (build->checks.misfit.state != RUN_CLOSED) {
        text_line(out,
                  "The file cannot be built with all checks. %s says:", build->compiler.tool.text);
        compiler_show(out, &build->source, &build->checks.misfit);
    }
    if (lacking.text[0] != '\0')
        fprintf(out, "This compiler lacks these checks: %s.\n", lacking.text);
}

static void write_costs(FILE *out, const Coverage *coverage, const Build *build) {
    const Limits *const limits = &build->limits;
    const Phrase judge_allows = phrase("%s allows", judge_of(build->plan->mode)->name);
    const double seconds = limits->knows_seconds ? limits->seconds : build->plain.program.seconds;
    text_line(out, "The slowest was case %d, %s: %.3f s. %s %g s.", coverage->slowest.number,
              coverage->slowest.name.text, coverage->most_seconds,
              limits->knows_seconds ? judge_allows.text : "We allow", seconds);
    if (coverage->most_seconds > seconds / 2 && coverage->most_seconds <= seconds)
        fputs("That is over half the limit, and the judge's computer may be slower.\n", out);
    const Phrase allowed = phrase(
        " %s %d MB.", limits->knows_megabytes ? judge_allows.text : "We allow", limits->megabytes);
    if (coverage->most_megabytes > 0)
        fprintf(out, "The peak memory was %.0f MB.%s\n", coverage->most_megabytes,
                limits->megabytes > 0 ? allowed.text : "");
}

Pass report_pass(FILE *out, const Coverage *coverage, const Build *build) {
    const bool is_all = coverage->passed > 1 && coverage->passed >= build->plan->inputs.count;
    const Phrase cases = phrase("%d case%s %s", coverage->passed, plural(coverage->passed),
                                coverage->layout.line > 0 ? "had the right values" : "passed");
    const Phrase doubts = doubts_on(coverage, build);
    text_line(out, "%s%s%s.", is_all ? "All " : "", cases.text, doubts.text);
    putc('\n', out);
    write_changes_needed(out, coverage, build);
    write_cases(out, coverage, build->plan);
    write_checks(out, coverage, build);
    write_costs(out, coverage, build);
    const Phrase summary =
        phrase("%s, the slowest in %.3f s%s", cases.text, coverage->most_seconds, doubts.text);
    return (Pass){.summary = summary, .has_doubt = doubts.text[0] != '\0'};
}

void report_easier_fails(FILE *out) {
    fputs("\nWe then tried the easier cases, and one of them fails too.\n\n", out);
}

void report_easier_pass(FILE *out, const Coverage *coverage) {
    fprintf(
        out,
        "\nWe then tried the easier cases.\nIn all, %d passed, and we left out %d as too slow.\n",
        coverage->passed, coverage->left_out);
    if (coverage->slow_enemies > 0 && coverage->passed > 0)
        fprintf(out, "Every board of this test with up to %d %s got the right answer.\n",
                coverage->slow_enemies - 1, enemy_or_enemies(coverage->slow_enemies - 1));
}
