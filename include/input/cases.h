/* The upper layer of the input: from lines of fields to a case. Both functions are false at the end
 * or after a fault. Input without any case is a fault. They stop at the end of the case's last
 * line, but a strict input is read to its end. */
#ifndef INPUT_CASES_H
#define INPUT_CASES_H

#include <stdbool.h>

#include "bishop.h"
#include "input/fields.h"

typedef struct {
    int min, max;
} SizeRange;

/* Reads a line that holds a size. */
bool cases_read_knight(Reader *reader, SizeRange sizes, int *size);

/* Reads a board, in time linear in its text and in constant memory. */
bool cases_read_bishop(Reader *reader, BishopBoard *board);

#endif
