#include "stress/report/pass.h"

#include <stdbool.h>

#include "base.h"
#include "puzzle/mode.h"
#include "stress/compile/checks.h"
#include "stress/compile/compiler.h"
#include "stress/compile/source.h"
#include "stress/plan/plan.h"
#include "stress/plan/suggest.h"
#include "stress/report/remarks.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"

static void write_layout(FILE *out, const Coverage *coverage) {
    fputs("The first difference:\n", out);
    text_line(out, "    line %d of case %d, %s", coverage->layout.line,
              coverage->layout.test.number, coverage->layout.test.name.text);
    text_line(out, "    yours: \"%s\"", coverage->layout.given.text);
    text_line(out, "    right: \"%s\"", coverage->layout.right.text);
}

static void write_refusals(FILE *out, const Coverage *coverage, const Build *build,
                           Refusals refusals) {
    const Judge *const judge = judge_of(build->plan->mode);
    fprintf(out, "Before you submit to %s:\n", judge->name);
    if (refusals.wrong_class)
        text_line(out, "    It runs only a class %s that is in no package. Yours is %s.",
                  judge->java_class, build->source.java.main_class.text);
    if (refusals.output_path)
        fputs("    It reads only standard output. Your answers went to OUTPUT_PATH.\n", out);
    if (refusals.own_file)
        text_line(out, "    It gets only one file. Copy the code of %s into that.",
                  coverage->own_file.text);
}

static void write_changes_needed(FILE *out, const Coverage *coverage, const Build *build,
                                 const Doubts *doubts) {
    if (doubts_include(doubts, DOUBT_LAYOUT))
        write_layout(out, coverage);
    if (doubts_include(doubts, DOUBT_REFUSED))
        write_refusals(out, coverage, build, doubts->refusals);
    if (doubts->new_main_line > 0)
        fprintf(out,
                "In line %ld, write: public static void main(String[] args). The judge starts no "
                "other main.\n",
                doubts->new_main_line);
    if (build->too_new_line > 0)
        fprintf(out,
                "Line %ld does not compile for the newest version that we know of at the judge.\n",
                build->too_new_line);
    if (doubts_include(doubts, DOUBT_DIALECT))
        fprintf(out, "When you submit, choose %s as the language.\n", doubts->dialect);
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
                  remark_on_unfinished(coverage->why_unfinished));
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

static Phrase word_cases(const Coverage *coverage, const Doubts *doubts) {
    return phrase("%d case%s %s", coverage->passed, plural(coverage->passed),
                  doubts_include(doubts, DOUBT_LAYOUT) ? "had the right values" : "passed");
}

void report_pass(FILE *out, const Coverage *coverage, const Build *build, const Doubts *doubts) {
    const bool is_all = coverage->passed > 1 && doubts->untried == 0;
    text_line(out, "%s%s%s.", is_all ? "All " : "", word_cases(coverage, doubts).text,
              remark_on_doubts(doubts, coverage, build).text);
    putc('\n', out);
    write_changes_needed(out, coverage, build, doubts);
    write_cases(out, coverage, build->plan);
    write_checks(out, coverage, build);
    write_costs(out, coverage, build);
}

Phrase report_pass_summary(const Coverage *coverage, const Build *build, const Doubts *doubts) {
    return phrase("%s, the slowest in %.3f s%s", word_cases(coverage, doubts).text,
                  coverage->most_seconds, remark_on_doubts(doubts, coverage, build).text);
}
