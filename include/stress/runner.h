/* Runs programs side by side, each in a folder of its own, and stops those that pass a limit. */
#ifndef STRESS_RUNNER_H
#define STRESS_RUNNER_H

#include "stress/trial.h"

/* A command runs in the user's folder and environment. The others run in ours. */
typedef enum { PROGRAM_COMMAND, PROGRAM_COMPILER, PROGRAM_PLAIN, PROGRAM_CHECKED } ProgramKind;

typedef struct {
    ProgramKind kind;
    const char *const *words;
    double seconds;
} Program;

/* A machine may just be busy. So a patient run goes by processor time, and has this many times its
 * limit by the wall clock. */
#define RUNNER_PATIENCE 4

typedef struct {
    Trial trial;
    Path folder; /* empty while it has none */
    double wall_limit;
    ProgramKind kind;
} Job;

/* Start with the first three set and the rest 0. */
typedef struct {
    FILE *err;
    bool quiet;
    int job_count;
    Job *jobs;
    int run_count;
    Path folder;
    char activity[80]; /* for progress reports */
    double next_look, next_report;
    double deadline; /* by platform_seconds; 0 for none */
    bool broken;     /* something went wrong that is not the solution's fault, and was reported */
} Runner;

/* Either way it needs runner_close, which leaves no process and no file. */
bool runner_open(Runner *runner);
void runner_close(Runner *runner);

/* Whether it is broken, a signal has come, or the deadline has passed. Where the functions below
 * give false it is so, except that a compiler may fail to start, with errno set. */
bool runner_must_stop(const Runner *runner);

/* Makes a clear job ready, with its folder and the input of its case. */
bool runner_prepare(Runner *runner, Job *job);

bool runner_start(Runner *runner, Job *job, const Program *program, bool patient);

/* Waits a moment for a job that is going, and updates all. */
void runner_watch(Runner *runner, const Job *awaited);

/* Fills in the rest of the trial of a job that is over. */
bool runner_collect(Runner *runner, Job *job);

/* Stops a job, and frees all of it but its case. */
void runner_clear(Job *job);

/* All of those in a row, starting with runner_clear. */
bool runner_try(Runner *runner, Job *job, const Program *program, bool patient);

/* The file that holds the input of a job that is not clear. */
Path runner_input(const Job *job);

#endif
