/* One run of a solution on one case, and its verdict. Nothing here starts a process. */
#ifndef STRESS_TRIAL_H
#define STRESS_TRIAL_H

#include "stress/stress.h"
#include "testset/files.h"

#define TRIAL_MAX_BYTES 64000000 /* on any one stream */
#define TRIAL_MAX_MEGABYTES 2000 /* for a source file's program */

/* In the last three we have stopped it. */
typedef enum {
    RUN_NONE,
    RUN_READY,
    RUN_GOING,
    RUN_ENDED,
    RUN_LATE,
    RUN_ENDLESS,
    RUN_TOO_LARGE
} RunState;

typedef enum {
    VERDICT_RIGHT,
    VERDICT_LAYOUT, /* the right values, which is a pass; all after this are failures */
    VERDICT_WRONG,
    VERDICT_CRASH,
    VERDICT_FINDING, /* of a sanitizer */
    VERDICT_TIME_OUT,
    VERDICT_ENDLESS,
    VERDICT_MEMORY
} Verdict;

typedef struct {
    Case test;
    Text right; /* this and the case's answer are there only for RUN_ENDED */
    double time_limit;
    bool checked; /* it is the build with sanitizers that ran */
    RunState state;
    Process process;
    Text output, errors;
    bool used_output_path;
    Verdict verdict;
} Trial;

/* Two answers, token by token. */
typedef struct {
    int right_count, given_count;
    int wrong_count;  /* of the tokens that both have */
    int first_wrong;  /* its index, if there is one, */
    Text wrong_token; /* and what was given there */
    Text surplus;     /* the first given token past the right ones */
    Text no_integer;  /* the first given token that is none */
    int layout_line;  /* the first line with other spacing, from 1; or 0 */
} Comparison;
Comparison trial_compare(Text right, Text given);

/* The standard error from the line on which a sanitizer's report begins; empty without one. */
Text trial_finding(const Trial *trial);

Verdict trial_judge(const Trial *trial);

/* Reports. */

/* The first lines of a failure's report, up to the file in which its input is saved. */
void report_heading(FILE *out, const Trial *trial, bool shrunk, const char *saved);

/* A source file's names. For a command, `copy` is empty. */
typedef struct {
    const char *given, *copy;
} SourceNames;

/* What went wrong, and why the right answer holds. */
void report_cause(FILE *out, const Trial *trial, SourceNames source);

/* Just what the sanitizers found. */
void report_finding(FILE *out, const Trial *trial, SourceNames source);

/* The command that repeats it, quoted for the user's shell. */
void report_replay(FILE *out, const StressPlan *plan, const char *saved);

/* What the passes of one program have shown. Start from all zeros. */
typedef struct {
    int passed;
    double seconds, megabytes; /* the most */
    char slowest[300];
    char layout[800]; /* the first difference, as three lines; or empty */
    bool used_output_path;
} Summary;
void report_count_pass(Summary *summary, const Trial *trial);

typedef enum { CHECKS_NOT_FOR_THIS, CHECKS_ABSENT, CHECKS_TRAPS, CHECKS_FULL } Checks;

typedef struct {
    Mode mode;
    int designed; /* the size of that set; 0 for the user's own inputs */
    Summary plain, checked;
    Checks checks;
    int to_check; /* the cases that were meant for the sanitizers */
} Pass;
void report_pass(FILE *out, const Pass *pass);

#endif
