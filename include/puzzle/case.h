/* One input of either puzzle, with its computed answer. */
#ifndef PUZZLE_CASE_H
#define PUZZLE_CASE_H

#include <stdbool.h>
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
    const char *file; /* if it is the user's own; else NULL */
    int knight_size;  /* one of these two is the input, and the other is all zeros */
    BishopBoard board;
    KnightTable table; /* one of these two is the answer, after case_solve */
    BishopRoute route;
} Case;

/* The n of either puzzle. */
static inline int case_size(const Case *test) {
    return test->mode == MODE_KNIGHT ? test->knight_size : test->board.size;
}

/* A knight's case has none. */
static inline int case_enemy_count(const Case *test) {
    return bishop_enemy_count(&test->board);
}

/* False if memory ran out or `observer` stopped it. Either way it needs case_free. */
bool case_solve(Case *test, Observer observer);
void case_free(Case *test);

/* Both write the judge's form. */
typedef void CaseWriter(FILE *out, const Case *test);
CaseWriter case_write_input, case_write_answer;

/* Writes a file of our own afresh. False, with a message, if it cannot. */
bool case_save(const char *path, CaseWriter *write, const Case *test, FILE *err);

#endif
