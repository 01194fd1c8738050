/* Compares answers as a judge does: by tokens, which are the words between ASCII white space. */
#ifndef TESTSET_COMPARE_H
#define TESTSET_COMPARE_H

#include <stdbool.h>
#include <stdio.h>

#define TOKEN_MAX_KEPT 40 /* bytes; more than in any right token */

typedef struct {
    size_t length;                  /* 0 at the end of the file */
    char bytes[TOKEN_MAX_KEPT + 1]; /* may hold any byte, and has a 0 after the last */
} Token;

typedef struct {
    int index; /* how many tokens agreed before */
    Token right, given;
} Difference;

/* True if they agree to their ends; otherwise gives the first difference. Linear in the bytes. */
bool compare_answers(FILE *right, FILE *given, Difference *difference);

bool token_is_integer(const Token *token);

#endif
