/* The output formats. Each writer allocates nothing, and leaves a failed write for the caller to
 * find with ferror. Its time is about linear in what it writes, except that explain follows every
 * tie of the nearest-first rule, for up to 10 enemies. */
#ifndef FORMAT_FORMAT_H
#define FORMAT_FORMAT_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "bishop.h"
#include "knight.h"

#define EXPLAIN_MAX_COLUMNS 80
#define SVG_MAX_TABLE_SIZE 1000 /* a pixel for each pair */
#define SVG_MAX_LEAPS 20000

typedef struct {
    const char *name;
    bool is_prose;   /* an empty line separates its cases */
    bool is_picture; /* it shows only one case, within the two limits above */
    void (*table)(FILE *out, const KnightTable *table);
    void (*map)(FILE *out, const KnightMap *map);
    void (*path)(FILE *out, const KnightPath *path);
    void (*leaps)(FILE *out, int moves); /* if that is all that it shows of a path; else NULL */
    void (*route)(FILE *out, const BishopBoard *board, const BishopRoute *route);
    void (*board)(FILE *out, const BishopBoard *board); /* unsolved; NULL if it has no way */
} Format;

extern const Format format_judge, format_explain, format_json, format_svg;

static inline const char *enemy_or_enemies(int count) {
    return count == 1 ? "enemy" : "enemies";
}

/* Why a knight has no way, in a sentence. A long one has `gap` between its halves. */
Phrase format_obstacle(const KnightPath *path, char gap);

/* Writes one row with `separator` between its values. */
void format_counts_row(FILE *out, const LeapCounts *counts, int row, char separator);

/* Writes a board whose enemies are all listed, as the judge's input. */
void format_board(FILE *out, const BishopBoard *board);

#endif
