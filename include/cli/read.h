/* Reads the cases in the files that the options name, and hands each over as soon as it is read. */
#ifndef CLI_READ_H
#define CLI_READ_H

#include <stdbool.h>

#include "base/folders.h"
#include "base/text.h"
#include "cli/options.h"
#include "cli/streams.h"
#include "input/cases.h"
#include "input/fields.h"
#include "puzzle/case.h"

/* Gets each case as soon as it is read. */
typedef ExitCode CaseTaker(void *context, const Case *test);

typedef struct {
    const Options *options;
    Streams streams;
    CaseTaker *take;
    void *context;

    PathList listed;    /* the files that folders stood for */
    const char *source; /* the name of `input`; NULL while the case is an argument */
    Reader input;
    bool is_in_folder; /* a folder has stood for that file */
    bool has_read;     /* at least one case */
    bool only_checks;  /* a file has failed, so no more cases are handed over */
} Reading;

/* It needs read_free. Until then, the name of each file that it has read stays where it is. */
void read_init(Reading *reading, const Options *options, Streams streams, CaseTaker *take,
               void *context);
void read_free(Reading *reading);

/* If the options name no input, it reads standard input. A folder stands for the .in files below
 * it. It gives the code of the first failure, and ends there; but with --strict, it still names
 * each later file that is bad. */
ExitCode read_inputs(Reading *reading);

SizeRange read_knight_sizes(const Options *options);

/* Says why the latest case cannot be taken, and gives CODE_FAILED. */
ExitCode read_refuse(const Reading *reading, Phrase cause);
#define REFUSE(reading, ...) read_refuse(reading, phrase(__VA_ARGS__))

#endif
