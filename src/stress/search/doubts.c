#include "stress/search/doubts.h"

#include <string.h>

#include "base.h"
#include "stress/compile/checks.h"
#include "stress/compile/source.h"
#include "stress/plan/plan.h"
#include "stress/rules/language.h"
#include "stress/search/verdict.h"

static Refusals refusals_of(const Coverage *coverage, const Build *build) {
    const Judge *const judge = judge_of(build->plan->mode);
    const char *const main_class = build->source.java.main_class.text;
    const bool class_matters = judge->java_class != NULL && *main_class != '\0';
    return (Refusals){.wrong_class = class_matters && strcmp(main_class, judge->java_class) != 0,
                      .output_path = coverage->used_output_path && !judge->reads_output_path,
                      .own_file = coverage->own_file.text[0] != '\0'};
}

static int count_without_asan(const Coverage *coverage) {
    int cases = 0;
    for (int i = 0; i < coverage->group_count; i++) {
        if (!(coverage->groups[i].checks & CHECK_ADDRESSES))
            cases += coverage->groups[i].cases;
    }
    return cases;
}

static NoAsanCause why_no_asan(const Coverage *coverage, const Build *build) {
    if (coverage->lacks_addresses)
        return NO_ASAN_NO_ADDRESSES;
    if (!verdict_passes(coverage->why_no_asan))
        return NO_ASAN_UNFINISHED;
    return build->checks.lacking & CHECK_ADDRESSES ? NO_ASAN_IN_COMPILER : NO_ASAN_FOR_THIS_FILE;
}

static void add_if(Doubts *doubts, Doubt doubt, bool holds) {
    if (holds)
        doubts->found[doubts->count++] = doubt;
}

Doubts doubts_on_pass(const Coverage *coverage, const Build *build) {
    const StressPlan *const plan = build->plan;
    const Refusals refusals = refusals_of(coverage, build);
    Doubts doubts = {
        .refusals = refusals,
        .new_main_line = build->limits.release > 0 ? build->source.java.new_main_line : 0,
        .dialect = source_is_command(&build->source) ? NULL : build->compiler.dialect->name,
        .unchecked = coverage->to_check - coverage->checked,
        .without_asan = count_without_asan(coverage),
        .untried = max_int(plan->inputs.count - coverage->passed, 0),
        .why_no_asan = why_no_asan(coverage, build)};
    const bool asan_saw_all = doubts.unchecked == 0 && doubts.without_asan == 0;

    add_if(&doubts, DOUBT_LAYOUT, coverage->layout.line > 0);
    add_if(&doubts, DOUBT_REFUSED,
           refusals.wrong_class || refusals.output_path || refusals.own_file);
    add_if(&doubts, DOUBT_DIALECT, doubts.dialect != NULL);
    add_if(&doubts, DOUBT_TOO_NEW, build->too_new_line > 0 || doubts.new_main_line > 0);
    add_if(&doubts, DOUBT_SLOW,
           build->limits.knows_seconds && coverage->most_seconds > build->limits.seconds);
    add_if(&doubts, DOUBT_SLEPT, coverage->slept_case > 0);
    add_if(&doubts, DOUBT_LATE, coverage->late_case > 0);
    add_if(&doubts, DOUBT_UNCHECKED, doubts.unchecked > 0);
    add_if(&doubts, DOUBT_NO_ASAN, doubts.without_asan > 0);
    add_if(&doubts, DOUBT_BROKE_OFF, asan_saw_all && coverage->odd_runs > 0);
    add_if(&doubts, DOUBT_IDLE_SOURCES, plan_idle_sources(plan).count > 0);
    add_if(&doubts, DOUBT_STRAY_OPTION, plan->stray_option != NULL);
    add_if(&doubts, DOUBT_UNTRIED, doubts.untried > 0);
    return doubts;
}

bool doubts_include(const Doubts *doubts, Doubt doubt) {
    for (int i = 0; i < doubts->count; i++) {
        if (doubts->found[i] == doubt)
            return true;
    }
    return false;
}
