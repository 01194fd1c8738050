/* The verdict on a run that is over. Nothing here starts a process or opens a file. */
#ifndef STRESS_SEARCH_VERDICT_H
#define STRESS_SEARCH_VERDICT_H

#include <stdbool.h>

#include "base/text.h"
#include "stress/run/runner.h"

/* So a new verdict does not compile until each switch has a case for it. */
#pragma GCC diagnostic error "-Wswitch"

typedef enum {
    VERDICT_RIGHT,
    VERDICT_LAYOUT, /* the right values, with other spaces or line ends between them */
    VERDICT_WRONG,
    VERDICT_CRASH,
    VERDICT_FINDING, /* of a sanitizer */
    VERDICT_TIME_OUT,
    VERDICT_ENDLESS,
    VERDICT_MEMORY
} Verdict;

const char *verdict_name(Verdict verdict);

static inline bool verdict_passes(Verdict verdict) {
    return verdict == VERDICT_RIGHT || verdict == VERDICT_LAYOUT;
}

/* `size` is the board's. Only a run that has ended by itself needs the right answer. */
Verdict verdict_of(const Run *run, int size, Text right);

/* The output that counts: the file named in OUTPUT_PATH, unless that is empty. */
static inline Text verdict_answer(const Run *run) {
    return run->output_file.length > 0 ? run->output_file : run->output;
}

/* What a sanitizer has reported, from its first line on; or nothing. */
Text verdict_finding(const Run *run);

/* The standard error up to that finding. */
Text verdict_own_errors(const Run *run);

/* Whether the finding only says that stack or memory ran out, of which the checks need much more.
 */
bool verdict_lacks_room(const Run *run);

/* Whether it has crashed, and its runtime says that the stack was full. */
bool verdict_overflows_stack(const Run *run);

/* Two answers, word by word. */
typedef struct {
    int right_count, given_count;
    int wrong_count; /* of the words that both have */
    int first_wrong; /* its index, if there is one, */
    Text wrong_word; /* and what was given there */
    Text surplus;    /* the first given word past the right ones */
    Text no_integer; /* the first given word that is none */
    int layout_line; /* the first line with other spacing, from 1; or 0 */
} Comparison;
Comparison verdict_compare(Text right, Text given);

#endif
