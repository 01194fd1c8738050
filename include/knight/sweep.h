/* Searches an unfolded grid in rounds: the squares within a waste of 0, then 1, 2, ... */
#ifndef KNIGHT_SWEEP_H
#define KNIGHT_SWEEP_H

#include "knight/line.h"

#define SWEEP_STRIP_WIDTH 64 /* columns: the bits of a word */

/* Empty if first > last. */
typedef struct {
    int first, last;
} Span;

typedef struct {
    uint64_t carries[END_BOTH + 1]; /* by Ends: the columns that put the row on one of them */
    uint64_t exits[END_BOTH + 1];   /* by a single end: the columns linked to the next by it */
    uint64_t *reached;              /* a word for each row */
    Span needed;  /* the rows that are searched; the caller may narrow them before any round */
    Span changed; /* holds the rows to which the latest round added squares */
    Span stale;   /* holds the rows to which the next round may add any, but for steps down */
} Strip;

typedef struct {
    int max_rungs, strip_count;
    const Rung *rows;
    Strip *strips; /* from 1, with an empty one on each side */
    uint64_t *words;
    uint64_t *fresh;        /* by row: the squares that the latest strip has just gained */
    uint64_t fresh_columns; /* their union */
    uint64_t start_bit;     /* until the first round has used it */
} Sweep;

/* Takes max_rungs^2 / 8 bytes. False if memory ran out. Either way it needs sweep_free. */
bool sweep_init(Sweep *sweep, int max_rungs);
void sweep_free(Sweep *sweep);

/* Starts a search of the strips that hold the columns up to `last_col`. */
void sweep_begin(Sweep *sweep, const Track *rows, const Track *cols, int last_col);

/* O(rows * cols / 64) at worst. */
void sweep_round(Sweep *sweep);

static inline Strip *sweep_strip(const Sweep *sweep, int col) {
    return &sweep->strips[1 + col / SWEEP_STRIP_WIDTH];
}

static inline bool sweep_has(const Sweep *sweep, int row, int col) {
    return (sweep_strip(sweep, col)->reached[row] >> col % SWEEP_STRIP_WIDTH & 1) != 0;
}

/* halves.c finds the exact leaps for one pair of tallies, by sweeping half of their unfolded grid.
 * This is its working memory for one search after another. */
typedef struct {
    Track rows, cols;
    Sweep sweep;
    int *to_middle, *to_image; /* by row: the waste from the start to that column */
} Halves;

/* False if memory ran out. Either way it needs halves_free. */
bool halves_init(Halves *halves, int max_a_steps);
void halves_free(Halves *halves);

/* The fewest leaps in which the row takes a net `row_steps` a-steps and the column `col_steps`, or
 * `limit` if that is less. Requires track_exists, and the tallies of a Candidate. It costs one
 * round of a sweep for each step backward. */
int halves_leaps(Halves *halves, const Line *line, int row_steps, int col_steps, int limit);

#endif
