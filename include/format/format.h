/* The output formats. Each writer takes time linear in what it writes, allocates nothing, and
 * leaves a failed write for the caller to find with ferror. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include <stdio.h>

#include "bishop.h"
#include "knight.h"

#define EXPLAIN_MAX_COLUMNS 80
#define SVG_MAX_TABLE_SIZE 1000 /* a pixel for each pair */
#define SVG_MAX_LEAPS 20000

typedef struct {
    const char *name;
    const char *between_cases;
    void (*table)(FILE *out, const KnightTable *table);
    void (*path)(FILE *out, const KnightPath *path);
    void (*route)(FILE *out, const BishopBoard *board, const BishopRoute *route);
} Format;

extern const Format format_judge, format_explain, format_json, format_svg;

/* Writes the values for b = 1..size-1 with `separator` between them. */
void format_table_row(FILE *out, const KnightTable *table, int a, char separator);

/* Writes a board whose enemies are all listed, as the judge's input. */
void format_board(FILE *out, const BishopBoard *board);

/* One of those lines, as 2 * size bytes without a final 0. */
void format_board_row(const BishopBoard *board, int row, char *line);

#endif
