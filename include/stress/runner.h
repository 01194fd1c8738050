/* Runs programs side by side, and stops those that pass a limit. It knows nothing of puzzles or
 * verdicts. README.md draws the states of a run. */
#ifndef STRESS_RUNNER_H
#define STRESS_RUNNER_H

#include "base/text.h"
#include "platform.h"

#define RUN_MAX_BYTES 64000000 /* on any one stream */
#define RUN_PATIENCE 4
#define RUNNER_TICK 0.01   /* seconds between two looks at the limits */
#define RUN_INPUT ".stdin" /* the name of the input file in a run's folder */

/* Where a program runs. Outside the user's folder, it also gets a judge's variables. */
typedef enum { IN_USERS_FOLDER, IN_RUNNERS_FOLDER, IN_OWN_FOLDER } Place;

typedef struct {
    const char *const *words; /* up to a NULL */
    Place place;
    double seconds; /* by the wall clock */
    bool patient;   /* `seconds` are the processor's, and the clock gives RUN_PATIENCE times more */
    int megabytes;  /* 0 for no limit */
    bool checked;   /* it was built with checks for undefined behaviour */
} Program;

typedef enum {
    RUN_CLOSED,
    RUN_READY,
    RUN_GOING,
    RUN_ENDED, /* by itself; in the other three, we have stopped it */
    RUN_LATE,
    RUN_ENDLESS,
    RUN_TOO_LARGE
} RunState;

/* Whoever opens a run owns it, and must close it. It must not be moved while it is going. */
typedef struct Run {
    struct Runner *runner;
    RunState state;
    Path folder;
    Program program;
    Process process;
    Text output, errors; /* the standard streams; run_finish reads these four */
    Text output_file;    /* the one named in OUTPUT_PATH */
    Text log;            /* the one that the sanitizers write */
    struct Run *next;    /* among those that are going */
} Run;

typedef struct Runner {
    FILE *err;
    bool quiet;
    Path folder;
    Run *going;
    int opened;         /* runs so far */
    Phrase activity;    /* what a progress report says */
    double next_report; /* by platform_seconds */
    bool broken; /* something went wrong that is not the solution's fault, and was reported */
} Runner;

/* Makes the temporary folder, and removes it. All runs must be closed by then. */
bool runner_open(Runner *runner, FILE *err, bool quiet);
void runner_close(Runner *runner);

/* Whether it is broken, or a signal has come. */
bool runner_must_stop(const Runner *runner);

/* Marks it as broken unless `fine`, and gives that back. */
bool runner_needs(Runner *runner, bool fine);

/* Updates all runs that are going. If one is awaited, it first waits a moment for that to end. */
void runner_watch(Runner *runner, const Run *awaited);

/* Makes a run ready, with an empty input file that its owner may fill. False if we must stop. */
bool run_open(Run *run, Runner *runner);
Path run_input(const Run *run);

/* False, with errno set, if the program cannot start. */
bool run_start(Run *run, const Program *program);

/* Waits until a started run is over, and reads what it wrote. False if we must stop. */
bool run_finish(Run *run);

/* What a tool that failed has said, on either stream. */
static inline Text run_complaint(const Run *run) {
    return run->errors.length > 0 ? run->errors : run->output;
}

/* In any state: stops it, and removes its files. */
void run_close(Run *run);

#endif
