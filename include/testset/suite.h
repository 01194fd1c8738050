/* The designed test set: judge inputs with their computed answers, small ones first. */
#ifndef TESTSET_SUITE_H
#define TESTSET_SUITE_H

#include "bishop.h"

#define SUITE_MAX_BOARDS 150

typedef struct {
    size_t length;
    char bytes[2 * BISHOP_JUDGE_MAX_SIZE * (BISHOP_JUDGE_MAX_SIZE + 1)]; /* the largest board */
} SuiteText;

typedef struct {
    char name[64];
    SuiteText input, answer;
} SuiteCase;

typedef enum { SUITE_CASE, SUITE_END, SUITE_NO_MEMORY } SuiteStatus;

/* These make the case with an index, from 0. The knight's are all that the judge can give. */
SuiteStatus suite_knight_case(int index, SuiteCase *test);
SuiteStatus suite_bishop_case(int index, SuiteCase *test);

/* The board of a bishop case alone. Gives what it is for, or NULL past the last. */
const char *suite_board(int index, BishopBoard *board);

#endif
