#include "stress/build.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "base/files.h"

#define BUILD_SECONDS 300
#define CHECKED_SLOWDOWN 3 /* times the limit, for the build with checks */
#define MESSAGE_LINES 40
#define PLAIN_PROGRAM "program" PLATFORM_PROGRAM_ENDING
#define CHECKED_PROGRAM "checked" PLATFORM_PROGRAM_ENDING

#define CHECKS "-O1 -g -fsanitize=undefined "
static const Checks traps = {.name = "Weaker checks (UBSan's traps, no ASan)",
                             .flags = CHECKS "-fsanitize-undefined-trap-on-error"};
static const Checks sanitizers = {.name = "The sanitizers (ASan and UBSan)",
                                  .flags = CHECKS "-fsanitize=address -fno-sanitize-recover=all",
                                  .weaker = &traps};

static void begin_words(const Build *build, Words *words, const char *program) {
    *words =
        (Words){.source = &build->source, .folder = build->runner->folder.text, .program = program};
}

static bool fits(const Build *build, const Words *words) {
    if (words->overflowed)
        MESSAGE(build->runner->err, "the command is too long");
    return runner_needs(build->runner, !words->overflowed);
}

/* Flags in CC or CXX come after ours, and so win. False, with errno set, if it cannot start. */
static bool start_compiler(const Build *build, Run *run, Words *words, const Checks *checks) {
    const Language *const language = build->source.language;
    const char *const program = checks != NULL ? CHECKED_PROGRAM : PLAIN_PROGRAM;
    const Text tool = text_of(build->tool.text);
    const size_t name_length = language->variable != NULL ? text_find(tool, " -") : tool.length;
    const char *const lists[] = {build->dialect,
                                 language->build,
                                 language->is_c_family ? PLATFORM_LINK_FLAGS : NULL,
                                 checks != NULL ? language->check_flags : NULL,
                                 &tool.bytes[name_length],
                                 checks != NULL ? checks->flags : NULL};
    begin_words(build, words, program);
    words_add_tool(words, (Text){tool.bytes, name_length});
    for (size_t i = 0; i < LENGTH(lists); i++) {
        if (lists[i] != NULL)
            words_add_list(words, text_of(lists[i]));
    }
    const Program compiler = {
        .words = words->word, .place = IN_RUNNERS_FOLDER, .seconds = BUILD_SECONDS};
    run_close(run);
    return fits(build, words) && run_open(run, build->runner) && run_start(run, &compiler);
}

static bool compiles(Run *run) {
    return run_finish(run) && run->state == RUN_ENDED && run->process.status == 0;
}

/* Starts the plain build with the first of the language's tools that is there. */
static bool start_plain(Build *build, Run *run) {
    const Language *const language = build->source.language;
    const Path chosen =
        language->variable != NULL ? platform_host->variable(language->variable) : (Path){0};
    const bool is_chosen = chosen.text[0] != '\0';
    const char *const chosen_tools[] = {chosen.text, NULL};
    const char *const *const tools = is_chosen ? chosen_tools : language->tools;
    Phrase tried = is_chosen ? phrase("%s=", language->variable) : (Phrase){""};
    for (int i = 0; tools[i] != NULL; i++) {
        tried = phrase("%s%s%s", tried.text, i > 0 ? ", " : "", tools[i]);
        snprintf(build->tool.text, PATH_SIZE, "%s", tools[i]);
        if (start_compiler(build, run, &build->compiler, NULL))
            return true;
    }
    if (!runner_must_stop(build->runner))
        MESSAGE(build->runner->err, "%s needs a compiler or interpreter for %s (tried %s): %s",
                build->source.given, language->name, tried.text, strerror(errno));
    return runner_needs(build->runner, false);
}

static bool start_checked(Build *build) {
    return start_compiler(build, &build->checking, &build->checked_words, build->checks);
}

static void report_errors(const Build *build, const Run *run) {
    const Translation errors = source_translate(&build->source, run_complaint(run));
    MESSAGE(build->runner->err, "%s does not compile. %s %s", build->source.given, build->tool.text,
            run->state == RUN_ENDED ? "says:" : "had to be stopped, and says:");
    text_excerpt(build->runner->err, (Text){errors.bytes, errors.length}, MESSAGE_LINES,
                 ANY_LETTERS);
}

/* How far a dialect was from compiling the file: the number of its errors, or more than any. */
static int distance_of(const Language *language, const Run *run) {
    Text rest = run_complaint(run);
    int errors = 0;
    while (rest.length > 0) {
        const Text line = text_take_line(&rest);
        if (text_has(line, "error: ") && errors++ == 0 && language->misfit != NULL &&
            text_has(line, language->misfit))
            return INT_MAX;
    }
    return errors;
}

/* Tries each dialect, up to one that compiles. If none does, it shows the errors of the closest. */
static bool compile_plain(Build *build) {
    const Language *const language = build->source.language;
    const char *const *dialect = language->dialects;
    Run run = {0}, closest = {0};
    bool compiled = false;
    build->runner->activity = phrase("compiling");
    do {
        build->dialect = *dialect;
        if (!start_plain(build, &run))
            break;
        if (build->checks != NULL && dialect == language->dialects && platform_cores() > 1)
            start_checked(build);
        compiled = compiles(&run);
        if (compiled || runner_must_stop(build->runner))
            break;
        run_close(&build->checking);
        if (closest.state == RUN_CLOSED ||
            distance_of(language, &run) < distance_of(language, &closest)) {
            run_close(&closest);
            closest = run;
            run = (Run){0};
        }
    } while (closest.state == RUN_ENDED && *++dialect != NULL);
    if (!compiled && !runner_must_stop(build->runner))
        report_errors(build, &closest);
    run_close(&run);
    run_close(&closest);
    return compiled;
}

/* Sets the command that runs a program which has been built. */
static bool set_words(const Build *build, Words *words, const char *program) {
    const Language *const language = build->source.language;
    begin_words(build, words, program);
    if (language->tool_runs_it)
        words_add_tool(words, text_of(build->tool.text));
    words_add_list(words, text_of(language->run));
    for (const char *const *argument = &build->plan->command[1]; *argument != NULL; argument++)
        words_add(words, text_of(*argument));
    return fits(build, words);
}

/* Whether the user has named a script as one names a program, and it can start. Under WSL every
 * file is executable, and the interpreter after a judge's #! may not be here. */
static bool is_working_script(const Build *build) {
    enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127 }; /* as env and the shells say it */
    const char *const path = build->plan->command[0];
    if (platform_file_kind(path) != FILE_EXECUTABLE || strchr(path, '/') == NULL)
        return false;
    Text start;
    Run run = {0};
    const bool works = files_read(path, 2, &start, build->runner->err) &&
                       text_starts_with(start, "#!") && run_open(&run, build->runner) &&
                       run_start(&run, &build->plain) && run_finish(&run) &&
                       run.process.status != CANNOT_EXECUTE && run.process.status != NOT_FOUND;
    files_free(&start);
    run_close(&run);
    return works;
}

bool build_plain(Build *build) {
    const char *const name = build->plan->command[0];
    const Language *const by_ending = source_language(name);
    const Language *const language = by_ending != NULL ? by_ending : language_of_interpreter(name);
    const double usual_seconds = language != NULL ? language->seconds : LANGUAGE_USUAL_SECONDS;
    build->language = language;
    build->plain =
        (Program){.words = build->plan->command,
                  .place = IN_USERS_FOLDER,
                  .seconds = build->plan->timeout > 0 ? build->plan->timeout : usual_seconds};
    if (by_ending == NULL || is_working_script(build))
        return true;
    build->source.given = name;
    build->source.language = language;
    build->plain.words = build->plain_words.word;
    build->plain.place = IN_OWN_FOLDER;
    build->plain.megabytes = BUILD_MAX_MEGABYTES;
    build->checks = language->is_c_family && !build->source.is_stand_in ? &sanitizers : NULL;
    return runner_needs(build->runner, source_copy(&build->source, build->runner)) &&
           compile_plain(build) && set_words(build, &build->plain_words, PLAIN_PROGRAM);
}

void build_pause(Build *build) {
    if (build->checking.state == RUN_GOING)
        run_close(&build->checking);
}

bool build_checked(Build *build) {
    Run *const run = &build->checking;
    build->runner->activity = phrase("compiling with sanitizers");
    while (build->checks != NULL && !build->has_checked) {
        const bool started = run->state != RUN_CLOSED && run->state != RUN_READY;
        build->has_checked = (started || start_checked(build)) && compiles(run);
        run_close(run);
        if (!build->has_checked)
            build->checks = build->checks->weaker;
    }
    build->checked = build->plain;
    build->checked.words = build->checked_words.word;
    build->checked.seconds *= CHECKED_SLOWDOWN;
    build->checked.checked = true;
    return build->has_checked && set_words(build, &build->checked_words, CHECKED_PROGRAM);
}

bool build_weaker(Build *build) {
    assert(build->has_checked);
    build->has_checked = false;
    build->checks = build->checks->weaker;
    return build_checked(build);
}

void build_describe(const Build *build, FILE *out) {
    if (build->source.language == NULL)
        return;
    fputs("\nBuilt with", out);
    words_write(out, &build->compiler);
    if (strcmp(files_name(build->plain.words[0]), PLAIN_PROGRAM) == 0) {
        fputs("; run directly", out);
    } else {
        fputs("; run as", out);
        words_write(out, &build->plain_words);
    }
    fprintf(out, ", with %g s for each case.\n", build->plain.seconds);
}
