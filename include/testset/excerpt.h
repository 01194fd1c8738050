/* Shows what a user's program wrote, with each byte that would be invisible as an escape: \x1B. */
#ifndef TESTSET_EXCERPT_H
#define TESTSET_EXCERPT_H

#include <stdio.h>

/* In an answer, a letter of another script can pass for a right one; in a message it is prose. */
typedef enum { ASCII_LETTERS, ANY_LETTERS } Letters;

void excerpt_bytes(FILE *out, const char *bytes, size_t count, Letters letters);

/* Writes the starts of the first few lines, indented. */
void excerpt_file(FILE *out, FILE *file, Letters letters);

#endif
