#include "stress/search/blame.h"

#include <stdbool.h>
#include <stdio.h>

#include "base/files.h"
#include "base/text.h"
#include "platform.h"
#include "puzzle/case.h"
#include "stress/compile/build.h"
#include "stress/compile/compiler.h"
#include "stress/compile/source.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"
#include "stress/search/verdict.h"

/* Builds an empty program, and runs it on a case unless that is NULL. If even that fails, as with a
 * new javac and an old java, this says so, and the runner is broken. */
static void test_tools(Search *search, const Case *test) {
    FILE *const err = search->runner.err;
    Search *const empty = search_new(search->plan, err, NULL);
    if (empty == NULL) {
        search->runner.broken = true;
        return;
    }
    Build *const build = &empty->build;
    build->source.is_stand_in = true;
    const bool built = build_plain(build);
    Trial *const trial =
        built && test != NULL ? trial_run(&empty->runner, test, &build->plain.program) : NULL;
    const bool crashed = trial != NULL && trial->verdict == VERDICT_CRASH;
    const bool fails = !runner_must_stop(&empty->runner) && (crashed || !built);
    if (fails) {
        MESSAGE(err, "the tools for %s do not work here: even an empty program fails with:",
                build->language->name);
        compiler_show(err, &build->source, crashed ? &trial->run : &build->rejection);
    }
    runner_needs(&search->runner, !fails && !empty->runner.broken);
    trial_free(trial);
    search_free(empty);
}

void blame_rejection(Search *search) {
    if (!build_blames_a_line(&search->build))
        test_tools(search, NULL);
}

/* The file that an interpreter was given and did not find, if its errors name one; or NULL. */
static const char *missing_file(const char *const *command, Text errors) {
    for (const char *const *word = &command[1]; *word != NULL; word++) {
        if (language_names_code(*word) && platform_file_kind(*word) == FILE_MISSING &&
            text_has(errors, files_name(*word)))
            return *word;
    }
    return NULL;
}

static void test_command(Search *search, Text errors) {
    const char *const *const command = search->plan->command;
    const char *const missing = missing_file(command, errors);
    if (missing != NULL)
        runner_fail(&search->runner,
                    phrase("%s cannot run '%s': there is no such file",
                           files_short_path(command[0]).text, files_short_path(missing).text));
}

void blame_first_crash(Search *search, const Trial *failure) {
    if (failure->verdict != VERDICT_CRASH || search->coverage.passed > 0)
        return;
    if (source_is_command(&search->build.source))
        test_command(search, failure->run.errors);
    else
        test_tools(search, &failure->test);
}
