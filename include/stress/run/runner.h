/* Runs programs side by side, and stops those that pass a limit. It knows nothing of puzzles or
 * verdicts. src/stress/README.md draws the states of a run. */
#ifndef STRESS_RUN_RUNNER_H
#define STRESS_RUN_RUNNER_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "platform.h"

#define RUN_MAX_BYTES 64000000 /* on any one stream */
#define RUNNER_TICK 0.01       /* seconds between two looks at the limits */

/* Files in a run's folder. The names are none that a solution would use for its own. */
#define RUN_INPUT ".stdin"
#define RUN_OUTPUT_FILE ".output"
#define RUN_LOG ".log" /* whoever writes it adds a dot and the number of the process */

typedef enum { IN_USERS_FOLDER, IN_RUNNERS_FOLDER, IN_OWN_FOLDER } Place;

typedef struct {
    const char *const *words;    /* up to a NULL */
    const char *const *settings; /* likewise; see environment.h */
    Place place;
    double seconds;       /* of the processor; 0 for no limit */
    double clock_seconds; /* after which we stop it, however little it has worked */
    int megabytes;        /* 0 for no limit */
    int stack; /* in MB; 0 for at least PLATFORM_STACK_MEGABYTES, or the more that the user has */
    unsigned checks; /* for its owner: the CheckSet that it was built with */
} Program;

/* Limits the processor's time. The clock gives it far more, so a busy machine makes no run late. */
static inline void program_limit_time(Program *program, double seconds) {
    const double patience = 4;
    program->seconds = seconds;
    program->clock_seconds = PLATFORM_KNOWS_BUSY ? patience * seconds : seconds;
}

/* It is the user's own, and we have not built it. */
static inline bool program_is_command(const Program *program) {
    return program->place == IN_USERS_FOLDER;
}

typedef enum {
    RUN_CLOSED,
    RUN_READY,
    RUN_GOING,
    RUN_ENDED, /* by itself, within its limits; in the other three, it has passed one */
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
    bool knows_waiting;  /* the system has told us whether it works or waits */
    double waited;       /* seconds between two looks at both of which it was waiting */
    double looked_at;    /* the latest look, by platform_seconds, */
    bool was_waiting;    /* and what we saw then */
    Text output, errors; /* the standard streams; run_finish reads these four */
    Text output_file;    /* RUN_OUTPUT_FILE */
    Text log;            /* RUN_LOG */
    struct Run *next;    /* among those that are going */
} Run;

typedef struct Runner {
    FILE *err;
    FILE *progress; /* NULL for no reports */
    Path folder;
    Run *going;
    int opened;                     /* runs so far */
    Phrase activity;                /* what a progress report says */
    Phrase reported;                /* and what the latest one said */
    double next_report, watched_at; /* by platform_seconds */
    bool broken; /* something went wrong that is not the solution's fault, and was reported */
} Runner;

/* Makes the temporary folder, and removes it. All runs must be closed by then. */
bool runner_open(Runner *runner, FILE *err, FILE *progress);
void runner_close(Runner *runner);

/* Whether it is broken, or a signal has come. */
bool runner_must_stop(const Runner *runner);

/* Marks it as broken unless `fine`, and gives that back. */
bool runner_needs(Runner *runner, bool fine);

/* Says what has gone wrong, unless it must stop anyway. Marks it as broken, and is false. */
bool runner_fail(Runner *runner, Phrase cause);

/* Updates all runs that are going. If one is awaited, it first waits a moment for that to end. */
void runner_watch(Runner *runner, const Run *awaited);

/* Waits until no run is going, or we must stop. */
void runner_wait_for_all(Runner *runner);

/* Makes a run ready, with an empty input file that its owner may fill. False if we must stop. */
bool run_open(Run *run, Runner *runner);
Path run_input(const Run *run);

/* False, with errno set or the runner broken, if the program cannot start. */
bool run_start(Run *run, const Program *program);

/* Waits until a started run is over, and reads what it wrote. False if we must stop. */
bool run_finish(Run *run);

/* The time that counts against the limit. Waiting does not, and nor do threads side by side. */
static inline double run_seconds(const Run *run) {
    return run->process.busy < run->process.elapsed ? run->process.busy : run->process.elapsed;
}

/* Whether it has waited for so long that it would be past its limit even on an idle computer. */
bool run_has_slept(const Run *run);

/* In any state: stops it, and removes its files. */
void run_close(Run *run);

#endif
