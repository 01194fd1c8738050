#include "stress/runner.h"

#include <errno.h>
#include <string.h>

#define TICK 0.01         /* seconds between two looks at the limits */
#define FIRST_REPORT 2.0  /* seconds */
#define LATER_REPORTS 5.0 /* seconds apart */

/* A job's files. The names are none that a solution would use for its own. */
typedef enum { FILE_INPUT, FILE_OUTPUT, FILE_ERRORS, FILE_OUTPUT_PATH, FILE_RIGHT } JobFile;

static Path path_of(const Job *job, JobFile file) {
    static const char *const names[] = {".stdin", ".stdout", ".stderr", ".output", ".right"};
    return files_join(job->folder.text, names[file]);
}

Path runner_input(const Job *job) {
    return path_of(job, FILE_INPUT);
}

bool runner_open(Runner *runner) {
    runner->next_report = platform_seconds() + FIRST_REPORT;
    runner->jobs = calloc((size_t)runner->job_count, sizeof *runner->jobs);
    if (runner->jobs == NULL)
        MESSAGE(runner->err, "out of memory");
    if (runner->jobs == NULL || platform_host->make_temporary_folder(&runner->folder))
        return runner->jobs != NULL;
    MESSAGE(runner->err, "cannot create a temporary folder in '%s': %s; set %s to another folder",
            runner->folder.text, strerror(errno), platform_host->temporary);
    runner->folder.text[0] = '\0';
    return false;
}

void runner_close(Runner *runner) {
    for (int i = 0; runner->jobs != NULL && i < runner->job_count; i++)
        runner_clear(&runner->jobs[i]);
    free(runner->jobs);
    if (runner->folder.text[0] != '\0')
        platform_host->remove_folder(runner->folder.text);
}

bool runner_must_stop(const Runner *runner) {
    return runner->broken || platform_caught() != 0 ||
           (runner->deadline > 0 && platform_seconds() > runner->deadline);
}

static void explain_no_start(FILE *err, const char *name) {
    const char *const cause = strerror(errno), *hint = "";
    const bool exists = platform_file_kind(name) != FILE_MISSING;
    if (!exists && strchr(name, ' ') != NULL)
        hint = "; it was given as one word, so leave out the quotes";
    else if (exists && strpbrk(name, "/\\") == NULL)
        hint = "; a program in this folder is ./NAME, and a script follows its interpreter";
    else if (exists)
        hint = "; name an executable file, or an interpreter before it";
    MESSAGE(err, "cannot run '%s': %s%s", name, cause, hint);
}

bool runner_prepare(Runner *runner, Job *job) {
    char name[32];
    snprintf(name, sizeof name, "run-%d", ++runner->run_count);
    job->folder = files_join(runner->folder.text, name);
    bool ready =
        (platform_host->make_folder(job->folder.text) ||
         files_fail(runner->err, job->folder.text, "create")) &&
        files_write(runner_input(job).text, case_write_input, &job->trial.test, runner->err);
    for (JobFile file = FILE_OUTPUT; ready && file <= FILE_OUTPUT_PATH; file++)
        ready = files_write(path_of(job, file).text, NULL, NULL, runner->err);
    job->trial.state = RUN_READY;
    runner->broken = runner->broken || !ready;
    return ready;
}

bool runner_start(Runner *runner, Job *job, const Program *program, bool patient) {
    Trial *const trial = &job->trial;
    const Path input = runner_input(job), output = path_of(job, FILE_OUTPUT),
               errors = path_of(job, FILE_ERRORS);
    char output_path[PATH_SIZE + sizeof "OUTPUT_PATH="], temporary[sizeof output_path];
    snprintf(output_path, sizeof output_path, "OUTPUT_PATH=%s",
             path_of(job, FILE_OUTPUT_PATH).text);
    snprintf(temporary, sizeof temporary, "TMPDIR=%s", job->folder.text);
    const char *const for_commands[] = {output_path, NULL};
    const char *const for_ours[PLATFORM_MAX_SETTINGS] = {
        output_path,
        temporary,
        "ONLINE_JUDGE=1",
        "LC_ALL=C.UTF-8", /* for Java's classes with Korean names */
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1",
        "UBSAN_OPTIONS=print_stacktrace=1",
        NULL};
    Launch launch = {program->words, for_ours, job->folder.text,
                     .streams = {input.text, output.text, errors.text},
                     .busy_limit = patient ? program->seconds : 0};
    if (program->kind == PROGRAM_COMPILER)
        launch.folder = runner->folder.text;
    if (program->kind == PROGRAM_COMMAND) {
        launch.folder = NULL;
        launch.settings = for_commands;
    }

    job->kind = program->kind;
    job->wall_limit = patient ? RUNNER_PATIENCE * program->seconds : program->seconds;
    trial->time_limit = program->seconds;
    trial->checked = program->kind == PROGRAM_CHECKED;
    if (platform_host->start(&launch, &trial->process)) {
        trial->state = RUN_GOING;
    } else if (program->kind != PROGRAM_COMPILER) {
        explain_no_start(runner->err, program->words[0]);
        runner->broken = true;
    }
    return trial->state == RUN_GOING;
}

/* We watch sizes and do not limit them, as some runtimes map huge files and address ranges. */
static long size_of(const Job *job, JobFile which) {
    FILE *const file = platform_open(path_of(job, which).text, "rb");
    if (file == NULL)
        return 0;
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    fclose(file);
    return size;
}

static RunState check_limits(const Job *job, double now) {
    const Process *const process = &job->trial.process;
    for (JobFile file = FILE_OUTPUT; file <= FILE_OUTPUT_PATH; file++) {
        if (size_of(job, file) > TRIAL_MAX_BYTES)
            return RUN_ENDLESS;
    }
    if (job->kind >= PROGRAM_PLAIN && process->megabytes > TRIAL_MAX_MEGABYTES)
        return RUN_TOO_LARGE;
    return now - process->began > job->wall_limit ? RUN_LATE : RUN_GOING;
}

void runner_watch(Runner *runner, const Job *awaited) {
    if (awaited != NULL)
        platform_host->wait(&awaited->trial.process, TICK);
    const double now = platform_seconds();
    runner->next_look = now + TICK;
    if (now >= runner->next_report && !runner->quiet) {
        MESSAGE(runner->err, "%s", runner->activity);
        runner->next_report = now + LATER_REPORTS;
    }

    for (Job *job = runner->jobs; job < runner->jobs + runner->job_count; job++) {
        Trial *const trial = &job->trial;
        if (trial->state != RUN_GOING)
            continue;
        if (platform_host->poll(&trial->process))
            trial->state = RUN_ENDED;
        else
            trial->state = check_limits(job, now);
        if (trial->state != RUN_GOING)
            platform_host->finish(&trial->process);
    }
}

/* The user's own case can take us long to solve, while other jobs go on. */
static bool watch_while_solving(void *context, int low, int high) {
    Runner *const runner = context;
    if (platform_seconds() >= runner->next_look) {
        snprintf(runner->activity, sizeof runner->activity,
                 "working out the right answer: at %d of %d", low, high);
        runner_watch(runner, NULL);
    }
    return runner_must_stop(runner);
}

/* It is written after the run, so that a full disk is not taken for a wrong answer. */
static bool find_right_answer(Runner *runner, Job *job) {
    Trial *const trial = &job->trial;
    if (!case_solve(&trial->test, (Observer){watch_while_solving, runner})) {
        if (!runner_must_stop(runner))
            MESSAGE(runner->err, "out of memory");
        return false;
    }
    const Path path = path_of(job, FILE_RIGHT);
    return files_write(path.text, case_write_answer, &trial->test, runner->err) &&
           files_read(path.text, TRIAL_MAX_BYTES, &trial->right, runner->err);
}

bool runner_collect(Runner *runner, Job *job) {
    Trial *const trial = &job->trial;
    trial->used_output_path = size_of(job, FILE_OUTPUT_PATH) > 0;
    const Path output = path_of(job, trial->used_output_path ? FILE_OUTPUT_PATH : FILE_OUTPUT);
    bool whole =
        files_read(output.text, TRIAL_MAX_BYTES, &trial->output, runner->err) &&
        files_read(path_of(job, FILE_ERRORS).text, TRIAL_MAX_BYTES, &trial->errors, runner->err);
    if (trial->output.length == TRIAL_MAX_BYTES)
        trial->state = RUN_ENDLESS;
    if (whole && job->kind != PROGRAM_COMPILER) {
        whole = trial->state != RUN_ENDED || find_right_answer(runner, job);
        if (whole)
            trial->verdict = trial_judge(trial);
    }
    if (!whole && !runner_must_stop(runner))
        runner->broken = true;
    return whole;
}

void runner_clear(Job *job) {
    Trial *const trial = &job->trial;
    if (trial->state == RUN_GOING)
        platform_host->finish(&trial->process);
    trial->state = RUN_NONE;
    if (job->folder.text[0] != '\0')
        platform_host->remove_folder(job->folder.text);
    job->folder.text[0] = '\0';
    case_free(&trial->test);
    files_free(&trial->right);
    files_free(&trial->output);
    files_free(&trial->errors);
}

bool runner_try(Runner *runner, Job *job, const Program *program, bool patient) {
    runner_clear(job);
    if (runner_must_stop(runner) || !runner_prepare(runner, job) ||
        !runner_start(runner, job, program, patient))
        return false;
    while (job->trial.state == RUN_GOING && !runner_must_stop(runner))
        runner_watch(runner, job);
    return job->trial.state != RUN_GOING && runner_collect(runner, job);
}
