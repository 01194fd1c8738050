#include "stress/compile/build.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/files.h"
#include "base/text.h"
#include "platform.h"
#include "stress/compile/tool_output.h"
#include "stress/rules/support_files.h"
#include "stress/run/environment.h"
#include "stress/run/programs.h"

#define SMALL_STACK 8           /* MB, as most programs have on Linux */
#define SMALL_STACK_SECONDS 1.5 /* in which a recursion has filled that */
#define PLAIN_PROGRAM "program" PLATFORM_PROGRAM_ENDING
/* Baekjoon gives -Wall too. -MMD lists the headers that were read. */
#define PLAIN_C_FLAGS "-Wall -Wno-error -MMD -MF " SUPPORT_OWN_FILES

/* Starts the plain build with the first of the language's tools that is there. */
static bool start_plain(Build *build, Run *run) {
    const Language *const language = build->language;
    const char *const chosen =
        language->variable != NULL ? environment_value(language->variable) : "";
    const bool is_chosen = *chosen != '\0';
    const char *const chosen_tools[] = {chosen, NULL};
    const char *const *const tools = is_chosen ? chosen_tools : language->tools;
    const Job job = {.program = PLAIN_PROGRAM,
                     .flags = language->is_c_family ? PLAIN_C_FLAGS : NULL};
    Phrase tried = is_chosen ? phrase("%s=", language->variable) : (Phrase){""};
    for (int i = 0; tools[i] != NULL; i++) {
        tried = phrase("%s%s%s", tried.text, i > 0 ? ", " : "", files_short_path(tools[i]).text);
        build->compiler.tool = files_path(text_of(tools[i]));
        if (compiler_find_interpreter(&build->compiler, run) &&
            compiler_start(&build->compiler, run, job))
            return true;
    }
    return runner_fail(build->runner,
                       phrase("%s needs a compiler or interpreter for %s (tried %s): %s",
                              files_short_path(build->source.given).text, language->name,
                              tried.text, programs_why_not_started(errno)));
}

/* How far a dialect was from compiling the file. */
typedef struct {
    int errors; /* INT_MAX if the dialect itself is wrong */
    Text first; /* all from the line of the first error on */
} Distance;

static Distance distance_of(const Source *source, const Run *run) {
    const Language *const language = source->language;
    static const char *const marks[] = {"error: ", "error[", "error CS", NULL};
    Distance distance = {0};
    for (Text rest = compiler_complaint(run); rest.length > 0;) {
        const Text from_line = rest, line = text_take_line(&rest);
        if (!tool_output_says(source, line, marks))
            continue;
        if (distance.errors == 0 && language->misfit != NULL && text_has(line, language->misfit))
            return (Distance){.errors = INT_MAX};
        if (distance.errors == 0)
            distance.first = from_line;
        distance.errors++;
    }
    return distance;
}

static bool is_worth_a_try(const Build *build, const Dialect *dialect) {
    return dialect->flags != NULL &&
           (!dialect->reads_cp949 || source_is_foreign(build->source.text));
}

/* It is shown at once, so that the user can mend a typo while we try the other dialects. */
static void show_first_error(const Build *build) {
    FILE *const progress = build->runner->progress;
    const Text error = distance_of(&build->source, &build->rejection).first;
    if (progress == NULL || tool_output_line(&build->source, error) == 0)
        return;
    MESSAGE(progress, "this error is only for %s; we now try the other dialects:",
            build->compiler.dialect->flags);
    tool_output_show(progress, &build->source, error, 2, 0); /* Rust names the place in line 2 */
    fflush(progress);
}

/* Takes the run of a dialect that failed, and keeps it if it is the closest so far. */
static void keep_closest(Build *build, Run *run) {
    if (build->rejection.state == RUN_CLOSED ||
        distance_of(&build->source, run).errors <
            distance_of(&build->source, &build->rejection).errors) {
        run_close(&build->rejection);
        build->rejection = *run;
        build->closest = build->compiler.dialect;
        *run = (Run){0};
    }
}

/* Tries each dialect, up to one that compiles. */
static bool compile_plain(Build *build) {
    Run run = {0};
    bool compiled = false, has_more = true;
    build->runner->activity = phrase("compiling %s", files_short_path(build->source.given).text);
    for (const Dialect *dialect = build->language->dialects; has_more; dialect++) {
        build->compiler.dialect = dialect;
        if (!start_plain(build, &run))
            break;
        checks_begin(&build->checks);
        compiled = compiler_succeeds(&build->compiler, &run);
        if (build->language->is_c_family)
            warnings_take(&build->warnings, &build->source, &run);
        if (compiled || runner_must_stop(build->runner))
            break;
        checks_stop(&build->checks);
        has_more = is_worth_a_try(build, &dialect[1]);
        keep_closest(build, &run);
        if (has_more && dialect == build->language->dialects)
            show_first_error(build);
    }
    run_close(&run);
    return compiled;
}

void build_init(Build *build, const StressPlan *plan, Runner *runner) {
    static const char *const command_settings[] = {"*", SETTING_OUTPUT_PATH, NULL};
    memset(build, 0, sizeof *build); /* a whole new Build would not fit on a small stack */
    build->plan = plan;
    build->runner = runner;
    source_init(&build->source, plan->command[0]);
    compiler_init(&build->compiler, plan, runner, &build->source);
    checks_init(&build->checks, &build->compiler, &build->plain.program);

    const bool is_command = source_is_command(&build->source);
    build->language = is_command ? language_of_command(plan->command) : build->source.language;
    build->limits = language_limits(build->language, plan->mode);
    build->plain.program = (Program){.words = plan->command,
                                     .settings = command_settings,
                                     .place = IN_USERS_FOLDER,
                                     .megabytes = build->limits.megabytes};
    program_limit_time(&build->plain.program,
                       plan->timeout > 0 ? plan->timeout : build->limits.seconds);
}

bool build_plain(Build *build) {
    if (source_is_command(&build->source))
        return true;
    const char *const settings = build->language->is_c_family ? CHECKS_SETTINGS : NULL;
    return runner_needs(build->runner, source_copy(&build->source, build->runner)) &&
           compile_plain(build) &&
           compiler_made(&build->compiler, PLAIN_PROGRAM, settings, &build->plain);
}

/* An older compiler refuses the flag itself, and so names no line. */
void build_for_judges_release(Build *build) {
    if (source_is_command(&build->source) || build->limits.release == 0)
        return;
    Run run = {0};
    const Phrase flags = phrase("--release %d", build->limits.release);
    if (compiler_start(&build->compiler, &run, (Job){.flags = flags.text}) &&
        !compiler_succeeds(&build->compiler, &run))
        build->too_new_line = tool_output_line(&build->source, compiler_complaint(&run));
    run_close(&run);
}

const Program *build_with_small_stack(Build *build) {
    if (source_is_command(&build->source) || !build->language->overflows_slowly)
        return NULL;
    Program *const program = &build->small_stack.program;
    *program = build->plain.program;
    program->stack = SMALL_STACK;
    program_limit_time(program, SMALL_STACK_SECONDS);
    return compiler_made(&build->compiler, PLAIN_PROGRAM, NULL, &build->small_stack) ? program
                                                                                     : NULL;
}

/* A header that is missing is a fatal error at the user's line, but it is no fault of that line. */
bool build_blames_a_line(const Build *build) {
    static const char *const fatal[] = {"fatal error", NULL};
    const Text complaint = compiler_complaint(&build->rejection);
    return tool_output_line(&build->source, complaint) > 0 &&
           !tool_output_says(&build->source, complaint, fatal);
}

void build_free(Build *build) {
    checks_free(&build->checks);
    run_close(&build->rejection);
    source_free(&build->source);
}
