/* Claim 5 of README.md. The grid is cut into upright strips, so that a row of a strip is one word
 * with a bit for each column. A round goes through the strips from left to right, and down each.
 * So what lies to the left or above already belongs to this round, as forward steps need, and what
 * lies to the right or below still belongs to the previous one, as backward steps need. */
#include "knight/sweep.h"

#include <assert.h>
#include <string.h>

#define FIRST_BIT UINT64_C(1)
#define TOP_BIT (SWEEP_STRIP_WIDTH - 1)
#define NO_ROWS ((Span){INT_MAX, -1})

bool sweep_init(Sweep *sweep, int max_rungs) {
    const size_t height = (size_t)max_rungs + 1;
    const size_t strips = (size_t)max_rungs / SWEEP_STRIP_WIDTH + 3;
    *sweep = (Sweep){.max_rungs = max_rungs,
                     .strips = calloc(strips, sizeof *sweep->strips),
                     .words = calloc(strips * height, sizeof *sweep->words),
                     .fresh = calloc(height, sizeof *sweep->fresh)};
    return sweep->strips != NULL && sweep->words != NULL && sweep->fresh != NULL;
}

void sweep_free(Sweep *sweep) {
    free(sweep->strips);
    free(sweep->words);
    free(sweep->fresh);
}

/* Turns up to a strip's width of the column's rungs into bits. */
static void lay_strip(Strip *strip, const Rung *cols, int count) {
    uint64_t exits_just[END_BOTH + 1] = {0};
    for (int i = 0; i < min_int(count, SWEEP_STRIP_WIDTH); i++) {
        strip->carries[cols[i].carries] |= FIRST_BIT << i;
        exits_just[cols[i].exits] |= FIRST_BIT << i;
    }
    strip->carries[END_NONE] = 0;
    strip->carries[END_BOTH] = strip->carries[END_EVEN] | strip->carries[END_ODD];
    strip->exits[END_EVEN] = exits_just[END_EVEN] | exits_just[END_BOTH];
    strip->exits[END_ODD] = exits_just[END_ODD] | exits_just[END_BOTH];
}

void sweep_begin(Sweep *sweep, const Track *rows, const Track *cols, int last_col) {
    assert(rows->count <= sweep->max_rungs && cols->count <= sweep->max_rungs);
    assert(cols->start <= last_col && last_col < cols->count);
    sweep->rows = rows->rungs;
    sweep->strip_count = last_col / SWEEP_STRIP_WIDTH + 1;

    /* An empty strip on each side, and an empty row below, spare every test for an edge. */
    const int padded_count = sweep->strip_count + 2;
    const size_t height = (size_t)rows->count + 1;
    memset(sweep->words, 0, (size_t)padded_count * height * sizeof *sweep->words);
    for (int i = 0; i < padded_count; i++)
        sweep->strips[i] = (Strip){.reached = &sweep->words[(size_t)i * height],
                                   .needed = {0, rows->count - 1},
                                   .stale = NO_ROWS};
    for (int col = 0; col <= last_col; col += SWEEP_STRIP_WIDTH)
        lay_strip(sweep_strip(sweep, col), &cols->rungs[col], cols->count - col);

    sweep->start_bit = FIRST_BIT << cols->start;
    sweep_strip(sweep, 0)->stale = (Span){rows->start, rows->start};
}

/* Adds what steps to the right reach from `sources`, where a bit of `open` links its column to the
 * next. The carry of the addition runs from each source to the end of its run of open links. */
static inline uint64_t spread_right(uint64_t sources, uint64_t open) {
    return sources | (((sources & open) + open) ^ open);
}

/* Gives a strip its round. `from_above` enters at the first of the rows, and the work goes on below
 * them while something new arrives. Sets `fresh` to the new squares of each row, and gives the last
 * row that it set. This loop is most of a large table's time. */
static int advance_rows(Sweep *sweep, Strip *strip, Span rows, uint64_t from_above) {
    const Strip *const left = strip - 1, *const right = strip + 1;
    uint64_t *const reached = strip->reached;
    const int bottom = strip->needed.last;
    uint64_t fresh = 0, fresh_columns = 0;
    int row = rows.first;
    for (; (row <= rows.last || fresh != 0) && row <= bottom; row++) {
        const Rung rung = sweep->rows[row];
        const uint64_t open_right = strip->exits[rung.carries];
        const uint64_t open_down = strip->carries[rung.exits];
        const uint64_t old = reached[row];

        const uint64_t from_left = (left->reached[row] & left->exits[rung.carries]) >> TOP_BIT;
        const uint64_t from_right = (old >> 1 | right->reached[row] << TOP_BIT) & open_right;
        const uint64_t from_below = reached[row + 1] & open_down;
        const uint64_t now =
            spread_right(old | from_left | from_right | from_below | from_above, open_right);

        reached[row] = now;
        from_above = now & open_down;
        fresh = now ^ old;
        sweep->fresh[row] = fresh;
        fresh_columns |= fresh;
    }
    sweep->fresh_columns = fresh_columns;
    return row - 1;
}

/* Narrows `rows` to the first and the last that have a new square in the columns of `mask`. */
static Span fresh_rows(const Sweep *sweep, Span rows, uint64_t mask) {
    if ((sweep->fresh_columns & mask) == 0)
        return NO_ROWS;
    const uint64_t *const fresh = sweep->fresh;
    while ((fresh[rows.first] & mask) == 0)
        rows.first++;
    while ((fresh[rows.last] & mask) == 0)
        rows.last--;
    return rows;
}

static void mark_stale(Strip *strip, Span rows) {
    strip->stale.first = min_int(strip->stale.first, rows.first);
    strip->stale.last = max_int(strip->stale.last, rows.last);
}

static void advance_strip(Sweep *sweep, Strip *strip) {
    Span rows = {max_int(strip->stale.first, strip->needed.first), strip->stale.last};
    rows.last = advance_rows(sweep, strip, rows, sweep->start_bit);
    sweep->start_bit = 0;
    strip->changed = fresh_rows(sweep, rows, UINT64_MAX);

    /* Only a new square can lead to new ones: in its row, the row above, or a strip beside. */
    strip->stale = (Span){strip->changed.first - 1, strip->changed.last};
    mark_stale(strip - 1, fresh_rows(sweep, strip->changed, FIRST_BIT));
    mark_stale(strip + 1, fresh_rows(sweep, strip->changed, FIRST_BIT << TOP_BIT));
}

void sweep_round(Sweep *sweep) {
    for (int i = 1; i <= sweep->strip_count; i++) {
        Strip *const strip = &sweep->strips[i];
        if (strip->stale.first <= strip->stale.last)
            advance_strip(sweep, strip);
        else
            strip->changed = NO_ROWS;
    }
}
