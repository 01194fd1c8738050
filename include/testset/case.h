/* One input of either problem, with its computed answer. */
#ifndef TESTSET_CASE_H
#define TESTSET_CASE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base.h"
#include "base/text.h"
#include "bishop.h"
#include "knight.h"
#include "puzzle/mode.h"

typedef struct {
    Mode mode;
    int number; /* from 1 */
    Phrase name;
    const char *file;  /* if it is the user's own; else NULL */
    BishopBoard board; /* for a knight, just the size */
    KnightTable table; /* one of these two is the answer, after case_solve */
    BishopRoute route;
} Case;

/* How many cases the designed set has. The knight's are all that the judge can give. */
int case_count_designed(Mode mode);

/* Makes a designed case, or for a bishop past those a random one. */
void case_make(Mode mode, int number, uint64_t seed, Case *test);

/* False if memory ran out or `observer` stopped it. Either way it needs case_free. */
bool case_solve(Case *test, Observer observer);
void case_free(Case *test);

/* Both write the judge's form. */
typedef void CaseWriter(FILE *out, const Case *test);
CaseWriter case_write_input, case_write_answer;

/* Writes a file of our own afresh. False, with a message, if it cannot. */
bool case_save(const char *path, CaseWriter *write, const Case *test, FILE *err);

/* suite.c, for --suite: puts the designed set into a folder, as NAME.in and NAME.out. It makes
 * the folder if that is missing, and writes nothing if any of them exists with other content. */
bool suite_write(Mode mode, const char *folder, bool quiet, FILE *err);

/* The user's own cases, kept small. Start from all zeros. */
typedef struct {
    int count, room;
    struct ListedCase *cases;
} CaseList;

/* The board's enemies must all be listed, and `file` must last. False if memory ran out. */
bool case_list_add(CaseList *list, const BishopBoard *board, const char *file, int64_t line);
void case_list_get(const CaseList *list, Mode mode, int number, Case *test);
void case_list_free(CaseList *list);

#endif
