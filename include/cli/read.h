/* Reads the cases in the files that the options name, and hands each over as soon as it is read. */
#ifndef CLI_READ_H
#define CLI_READ_H

#include <stdbool.h>

#include "base/folders.h"
#include "base/text.h"
#include "bishop.h"
#include "cli/options.h"
#include "cli/run.h"
#include "input/reader.h"

/* Start with the first four set and the rest 0. */
typedef struct {
    const Options *options;
    Streams streams;
    ExitCode (*take)(void *context, const BishopBoard *board); /* for a knight, just the size */
    void *context;

    PathList listed;    /* the files that folders stood for; the caller frees them */
    const char *source; /* the name of `input`; NULL while the case is an argument */
    Reader input;
    bool is_in_folder; /* a folder has stood for that file */
    bool has_read;     /* at least one case */
    bool only_checks;  /* a file has failed, so no more cases are handed over */
} Reading;

/* Without operands, it reads standard input. A folder stands for the .in files below it. It gives
 * the code of the first failure, and ends there; but with --strict, it still names each later file
 * that is bad. */
ExitCode read_operands(Reading *reading);

SizeRange read_knight_sizes(const Options *options);

/* Says why the latest case cannot be taken, and gives CODE_FAILED. */
ExitCode read_refuse(const Reading *reading, Phrase cause);
#define REFUSE(reading, ...) read_refuse(reading, phrase(__VA_ARGS__))

#endif
