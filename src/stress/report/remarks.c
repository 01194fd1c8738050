#include "stress/report/remarks.h"

#include "base.h"
#include "base/files.h"
#include "stress/rules/language.h"

static const char *was_or_were(int count) {
    return count == 1 ? "was" : "were";
}

Phrase remark_on_idle_sources(const StressPlan *plan) {
    const IdleSources idle = plan_idle_sources(plan);
    const Phrase program = files_short_path(plan->command[0]);
    if (idle.count > 1)
        return phrase("the %d source files were only arguments of %s", idle.count, program.text);
    return phrase("%s was only an argument of %s", files_short_path(idle.last).text, program.text);
}

Phrase remark_on_stray_option(const StressPlan *plan) {
    return phrase("%.80s went to your program, as our options must stand before a command",
                  plan->stray_option);
}

const char *remark_on_unfinished(Verdict verdict) {
    return verdict == VERDICT_FINDING ? "no stack or memory left" : verdict_name(verdict);
}

static const char *word_no_asan(NoAsanCause cause, const Coverage *coverage) {
    switch (cause) {
    case NO_ASAN_NO_ADDRESSES:
        return "ulimit -v leaves it too little room";
    case NO_ASAN_UNFINISHED:
        return remark_on_unfinished(coverage->why_no_asan);
    case NO_ASAN_IN_COMPILER:
        return "this compiler lacks it";
    case NO_ASAN_FOR_THIS_FILE:
        return "the file does not compile with it";
    }
    return "";
}

static Phrase word_doubt(Doubt doubt, const Doubts *doubts, const Coverage *coverage,
                         const Build *build) {
    const char *const judge = judge_of(build->plan->mode)->name;
    switch (doubt) {
    case DOUBT_LAYOUT:
        return phrase("a judge may reject their layout");
    case DOUBT_REFUSED:
        return phrase("%s will not take the file as it is", judge);
    case DOUBT_DIALECT:
        return phrase("it compiles only as %s", doubts->dialect);
    case DOUBT_TOO_NEW:
        return phrase("it needs a %s newer than %d", build->language->name, build->limits.release);
    case DOUBT_SLOW:
        return phrase("it is slower than %s allows", judge);
    case DOUBT_SLEPT:
        return phrase("case %d slept past the limit of %g s", coverage->slept_case,
                      build->plain.program.seconds);
    case DOUBT_LATE:
        return phrase("case %d was late and passed only at a second try", coverage->late_case);
    case DOUBT_UNCHECKED:
        return phrase("%d %s not checked for undefined behaviour", doubts->unchecked,
                      was_or_were(doubts->unchecked));
    case DOUBT_NO_ASAN:
        return phrase("ASan did not run on %d (%s)", doubts->without_asan,
                      word_no_asan(doubts->why_no_asan, coverage));
    case DOUBT_BROKE_OFF:
        return phrase("%d run%s with checks broke off", coverage->odd_runs,
                      plural(coverage->odd_runs));
    case DOUBT_IDLE_SOURCES:
        return remark_on_idle_sources(build->plan);
    case DOUBT_STRAY_OPTION:
        return remark_on_stray_option(build->plan);
    case DOUBT_UNTRIED:
        return phrase("%d of your inputs %s not tried", doubts->untried,
                      was_or_were(doubts->untried));
    }
    return (Phrase){""};
}

Phrase remark_on_doubts(const Doubts *doubts, const Coverage *coverage, const Build *build) {
    Phrase all = {""};
    for (int i = 0; i < doubts->count; i++) {
        const Phrase one = word_doubt(doubts->found[i], doubts, coverage, build);
        all = phrase("%s, %s %s", all.text, i == 0 ? "but" : "and", one.text);
    }
    return all;
}
