#include "stress/run/runner.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <string.h>

#include "base.h"
#include "base/files.h"
#include "stress/run/environment.h"

#define FIRST_REPORT 2.0  /* seconds */
#define LATER_REPORTS 5.0 /* seconds apart */
#define SHORT_WAIT 0.1    /* of the limit. Any program waits a little, as for its own threads. */

/* If we cannot see whether a run waits, it has waited if it worked for less than this share. */
#define HARDLY_ANY_WORK 0.05

#define OUTPUT ".stdout"
#define ERRORS ".stderr"
static const char *const outputs[] = {OUTPUT, ERRORS, RUN_OUTPUT_FILE};

static Path path_of(const Run *run, const char *name) {
    return files_join(run->folder.text, name);
}

bool runner_open(Runner *runner, FILE *err, FILE *progress) {
    *runner = (Runner){
        .err = err, .progress = progress, .next_report = platform_seconds() + FIRST_REPORT};
    if (platform_host->make_temporary_folder(&runner->folder))
        return true;
    MESSAGE(err, "cannot create a temporary folder in '%s': %s; set %s to another folder",
            runner->folder.text, strerror(errno), PLATFORM_TEMPORARY);
    return false;
}

void runner_close(Runner *runner) {
    assert(runner->going == NULL);
    platform_host->remove_folder(runner->folder.text);
}

bool runner_must_stop(const Runner *runner) {
    return runner->broken || platform_caught() != 0;
}

bool runner_needs(Runner *runner, bool fine) {
    runner->broken = runner->broken || !fine;
    return fine;
}

bool runner_fail(Runner *runner, Phrase cause) {
    if (!runner_must_stop(runner))
        MESSAGE(runner->err, "%s", cause.text);
    return runner_needs(runner, false);
}

bool run_open(Run *run, Runner *runner) {
    assert(run->state == RUN_CLOSED);
    if (runner_must_stop(runner))
        return false;
    const Path folder = files_join(runner->folder.text, phrase("run-%d", ++runner->opened).text);
    *run = (Run){.runner = runner, .state = RUN_READY, .folder = folder};
    bool ready = platform_host->make_folder(run->folder.text) ||
                 files_fail(runner->err, run->folder.text, "create");
    ready = ready && files_write_text(run->folder.text, RUN_INPUT, text_of(""), runner->err);
    for (size_t i = 0; ready && i < LENGTH(outputs); i++)
        ready = files_write_text(run->folder.text, outputs[i], text_of(""), runner->err);
    return runner_needs(runner, ready);
}

Path run_input(const Run *run) {
    return path_of(run, RUN_INPUT);
}

static int stack_for(const Program *program) {
    if (program->stack > 0)
        return program->stack;
    return platform_host->stack_limits().own < PLATFORM_STACK_MEGABYTES ? PLATFORM_STACK_MEGABYTES
                                                                        : 0;
}

/* The system counts whole seconds, in all threads together. So a program gets up to one more, for
 * the threads of its runtime. */
static int busy_limit_for(const Program *program) {
    const bool has_limit = program->seconds > 0 && program->seconds < INT_MAX - 1;
    return has_limit ? (int)program->seconds + 1 : 0;
}

static bool launch(Run *run, const Program *program, const Environment *environment) {
    const Path input = run_input(run), output = path_of(run, OUTPUT), errors = path_of(run, ERRORS);
    const char *const folders[] = {[IN_USERS_FOLDER] = NULL,
                                   [IN_RUNNERS_FOLDER] = run->runner->folder.text,
                                   [IN_OWN_FOLDER] = run->folder.text};
    const Launch request = {.words = program->words,
                            .variables = environment->variables,
                            .folder = folders[program->place],
                            .streams = {input.text, output.text, errors.text},
                            .stack_megabytes = stack_for(program),
                            .busy_limit = busy_limit_for(program)};
    return platform_host->start(&request, &run->process);
}

bool run_start(Run *run, const Program *program) {
    assert(run->state == RUN_READY);
    const char *const unsafe = platform_host->word_for_a_shell(program->words);
    if (unsafe != NULL)
        return runner_fail(run->runner,
                           phrase("cannot run '%s': it starts through cmd.exe, which would act on "
                                  "a character in '%s'",
                                  files_short_path(program->words[0]).text, unsafe));
    Environment environment;
    const bool has_memory = environment_make(&environment, program->settings, run->folder.text);
    const bool started = has_memory && launch(run, program, &environment);
    const int cause = errno;
    environment_free(&environment);
    errno = cause;
    if (!has_memory)
        return runner_fail(run->runner, phrase("out of memory"));
    if (!started)
        return false;
    run->program = *program;
    run->looked_at = run->process.began;
    run->state = RUN_GOING;
    run->next = run->runner->going;
    run->runner->going = run;
    return true;
}

static bool is_too_large(const Run *run) {
    return run->program.megabytes > 0 && run->process.megabytes > run->program.megabytes;
}

/* A shell passes on a signal as an exit status, and only a command can be a shell. That it was too
 * busy must also show in its time. */
static bool is_crash_credible(const Run *run) {
    const Process *const process = &run->process;
    const bool fits_time =
        process->crash != CRASH_TOO_BUSY || process->busy >= run->program.seconds;
    return !process->chose_status || (program_is_command(&run->program) && fits_time);
}

/* A program that ignores the system's first signal gets killed a second later. */
static bool was_killed_for_work(const Run *run) {
    const int limit = busy_limit_for(&run->program);
    return run->process.crash == CRASH_KILLED && limit > 0 && run->process.busy >= limit;
}

/* Kills what is left of it, and takes it off the runner's list. */
static void end(Run *run, RunState state) {
    assert(run->state == RUN_GOING);
    platform_host->finish(&run->process);
    if (!is_crash_credible(run))
        run->process.crash = CRASH_UNNAMED;
    if (was_killed_for_work(run))
        run->process.crash = CRASH_TOO_BUSY;
    run->state = state;
    if (state == RUN_ENDED && run->process.crash == CRASH_TOO_BUSY)
        run->state = RUN_LATE;
    if (state == RUN_ENDED && is_too_large(run)) /* its peak came between two looks */
        run->state = RUN_TOO_LARGE;
    Run **link = &run->runner->going;
    while (*link != run)
        link = &(*link)->next;
    *link = run->next;
}

/* We watch sizes and do not limit them, as some runtimes map huge files and address ranges. */
static RunState check_limits(const Run *run) {
    for (size_t i = 0; i < LENGTH(outputs); i++) {
        if (files_size(path_of(run, outputs[i]).text) > RUN_MAX_BYTES)
            return RUN_ENDLESS;
    }
    if (is_too_large(run))
        return RUN_TOO_LARGE;
    const double elapsed = run->runner->watched_at - run->process.began;
    return elapsed > run->program.clock_seconds ? RUN_LATE : RUN_GOING;
}

/* A run on a busy computer goes on slowly, but it always wants the processor. One that waits does
 * not. Most runs are over before the first look. */
static void note_waiting(Run *run) {
    const double now = run->runner->watched_at;
    if (run->program.seconds == 0 || now - run->looked_at < RUNNER_TICK)
        return;
    const Activity activity = platform_host->activity(&run->process);
    const bool is_waiting = activity == ACTIVITY_WAITS;
    if (is_waiting && run->was_waiting)
        run->waited += now - run->looked_at;
    run->knows_waiting = run->knows_waiting || activity != ACTIVITY_UNKNOWN;
    run->was_waiting = is_waiting;
    run->looked_at = now;
}

bool run_has_slept(const Run *run) {
    const double limit = run->program.seconds, elapsed = run->process.elapsed;
    if (!run->knows_waiting)
        return elapsed > limit && run_seconds(run) < elapsed * HARDLY_ANY_WORK;
    return run_seconds(run) + run->waited > limit && run->waited > limit * SHORT_WAIT;
}

/* The state in which it is now. */
static RunState look_at(Run *run) {
    if (platform_host->poll(&run->process))
        return RUN_ENDED;
    note_waiting(run);
    return check_limits(run);
}

void runner_watch(Runner *runner, const Run *awaited) {
    if (awaited != NULL)
        platform_host->wait(&awaited->process, RUNNER_TICK);
    runner->watched_at = platform_seconds();
    for (Run *run = runner->going; run != NULL; run = run->next) {
        const RunState state = look_at(run);
        if (state != RUN_GOING)
            end(run, state);
    }
    const bool is_news = strcmp(runner->activity.text, runner->reported.text) != 0;
    if (platform_seconds() >= runner->next_report && runner->progress != NULL && is_news) {
        runner->reported = runner->activity;
        MESSAGE(runner->progress, "%s", runner->activity.text);
        runner->next_report = platform_seconds() + LATER_REPORTS;
    }
}

void runner_wait_for_all(Runner *runner) {
    while (runner->going != NULL && !runner_must_stop(runner))
        runner_watch(runner, runner->going);
}

/* A file that is not there counts as empty. */
static bool read_back(Run *run, const char *name, Text *text) {
    const Path path = path_of(run, name);
    const long size = files_size(path.text);
    if (size > RUN_MAX_BYTES)
        run->state = RUN_ENDLESS;
    return size == 0 || files_read(path.text, RUN_MAX_BYTES, text, run->runner->err);
}

bool run_finish(Run *run) {
    assert(run->state != RUN_CLOSED && run->state != RUN_READY);
    while (run->state == RUN_GOING) {
        if (runner_must_stop(run->runner))
            return false;
        runner_watch(run->runner, run);
    }
    const Phrase log = phrase(RUN_LOG ".%d", run->process.id);
    return runner_needs(run->runner, read_back(run, OUTPUT, &run->output) &&
                                         read_back(run, ERRORS, &run->errors) &&
                                         read_back(run, RUN_OUTPUT_FILE, &run->output_file) &&
                                         read_back(run, log.text, &run->log));
}

void run_close(Run *run) {
    if (run->state == RUN_GOING)
        end(run, RUN_ENDED);
    if (run->state != RUN_CLOSED)
        platform_host->remove_folder(run->folder.text);
    files_free(&run->output);
    files_free(&run->errors);
    files_free(&run->output_file);
    files_free(&run->log);
    run->state = RUN_CLOSED;
}
