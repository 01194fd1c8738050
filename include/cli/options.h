/* The command line, checked and turned into a plain struct. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "format/format.h"
#include "grid.h"
#include "puzzle/mode.h"
#include "testset/generate.h"

#define SOLVER_VERSION "1.3.0"

typedef enum {
    CODE_ANSWERED = 0,
    CODE_FAILED = 1, /* bad input, a passed limit, no memory, a failed read or write */
    CODE_USAGE = 2,
    CODE_UNPROVED = 3 /* a search was stopped */
} ExitCode;

/* Each is one bit, so that an option can go with several. */
typedef enum { ACTION_SOLVE = 1, ACTION_GENERATE = 2, ACTION_SUITE = 4, ACTION_STRESS = 8 } Action;
typedef enum { REQUEST_NONE, REQUEST_HELP, REQUEST_VERSION } Request;

/* Some words of the command line. A NULL follows the last. */
typedef struct {
    int count;
    const char **words;
} WordList;

/* Each list has room for the whole command line. */
static inline void word_list_add(WordList *list, const char *word) {
    list->words[list->count++] = word;
}

/* What only `solver stress` takes. */
typedef struct {
    int cases;      /* 0 for the default, */
    double timeout; /* and this too */
    uint64_t seed;
    WordList solution;        /* a command, or else the files and folders to test */
    bool is_list;             /* those are a folder, or several names */
    const char *stray_option; /* one of ours among the words of a command; or NULL */
} StressOptions;

typedef struct {
    const char *self; /* the name by which we were started */
    Mode mode;
    Action action;
    Request request; /* which replaces the action */
    const Format *format;
    bool strict, quiet;
    WordList inputs; /* the files and folders to read, or the knight's N */
    int jobs;        /* 0 for the default */

    int size; /* the knight's N, at most INT_MAX; 0 to read it from the input */
    bool one_knight, map;
    Leap leap;
    Square from, to; /* `to` is GRID_NOWHERE for the bottom right corner */

    double time_limit; /* seconds for each board; 0 for none */
    Recipe recipe;
    const char *suite_folder;
    StressOptions stress;
} Options;

/* For a message: the words that may stand for the mode. */
static inline const char *options_modes(const Options *options) {
    return options->action == ACTION_STRESS ? "knight or bishop" : "knight, bishop or stress";
}

/* `argv` ends with a NULL. It is not changed, and it must last. After a usage error this says so on
 * `err`, and gives false. Either way the options need options_free. */
bool options_read(char *const *argv, Options *options, FILE *err);
void options_free(Options *options);

#endif
