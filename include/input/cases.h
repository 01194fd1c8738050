/* The upper layer of input: lines of fields to a case. */
#ifndef INPUT_CASES_H
#define INPUT_CASES_H

#include "bishop.h"
#include "input/fields.h"

typedef enum {
    INPUT_CASE,
    INPUT_END,  /* after at least one case; input without any is a fault */
    INPUT_FAULT /* see fields.fault and fields.fault_line */
} InputStatus;

typedef struct {
    FieldReader fields;
    int64_t case_line; /* where the latest case began; 0 before the first */
} CaseReader;

/* A strict input is one case in the judge's exact form and limits, and is read to its end.
 * Otherwise reading stops at the end of each case's last line. */
void cases_init(CaseReader *input, FILE *file, bool strict);

typedef struct {
    int min, max;
} SizeRange;

/* Reads a line that holds a size. */
InputStatus cases_read_knight(CaseReader *input, SizeRange sizes, int *size);

/* Reads a board, in time linear in its text and in constant memory. */
InputStatus cases_read_bishop(CaseReader *input, BishopBoard *board);

#endif
