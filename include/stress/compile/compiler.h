/* Calls a language's tool on our copy of a source. */
#ifndef STRESS_COMPILE_COMPILER_H
#define STRESS_COMPILE_COMPILER_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "platform.h"
#include "stress/compile/arguments.h"
#include "stress/compile/source.h"
#include "stress/plan/plan.h"
#include "stress/rules/language.h"
#include "stress/run/environment.h"
#include "stress/run/runner.h"

typedef struct {
    const StressPlan *plan;
    Runner *runner;
    const Source *source;

    Path tool;
    const Dialect *dialect;
    Arguments words, settings; /* of the latest start */
} Compiler;

/* It has no tool and no dialect yet. */
void compiler_init(Compiler *compiler, const StressPlan *plan, Runner *runner,
                   const Source *source);

/* A launcher such as pyenv's chooses a version by the folder and the variables. So this starts an
 * interpreter as the user's shell would, and puts the path that it names in place of the tool. It
 * leaves a compiler as it is. False, with errno set or the runner broken, if it fails. */
bool compiler_find_interpreter(Compiler *compiler, Run *run);

/* One call of the compiler. Each field may be NULL. */
typedef struct {
    const char *program; /* its name, if the language's row lets us choose one */
    const char *flags;   /* besides those of the row */
    const char *file;    /* in the runner's folder, in place of our copy of the source */
} Job;

/* False, with errno set or the runner broken, if it cannot start. */
bool compiler_start(Compiler *compiler, Run *run, Job job);

/* Waits for a started run. False also if we must stop. If it lacked room, memory or time, we give
 * up. */
bool compiler_succeeds(const Compiler *compiler, Run *run);

/* What a tool that failed has said: its errors, or else its output. */
Text compiler_complaint(const Run *run);

/* Writes the start of both streams of a tool that failed. */
void compiler_show(FILE *out, const Source *source, const Run *run);

/* After a run that failed through no fault of the source: says so, and breaks the runner. */
void compiler_give_up(const Compiler *compiler, const Run *run);

/* A program that has been made. It must not be moved. */
typedef struct {
    Arguments words, settings;
    Program program;
} Built;

/* Sets how it is run, but not its limits. A `stack` that has been set stays. False, with a message,
 * if it cannot. */
bool compiler_made(const Compiler *compiler, const char *name, const char *settings, Built *built);

/* The tool, the dialect and the flags that a judge would use. */
Phrase compiler_describe(const Compiler *compiler);

/* Every solution finds this variable, as at HackerRank. */
#define SETTING_OUTPUT_PATH "OUTPUT_PATH=" RUN_FOLDER "/" RUN_OUTPUT_FILE

#endif
