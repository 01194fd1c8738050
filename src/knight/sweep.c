/* Call the positions p and p + b a rung; a wall is a rung with only one end on the line. A b-step
 * keeps a walker on its rung and an a-step takes it to the next or the previous one, so its rungs
 * form a track. Which end it is on follows from the parity of its b-steps, that is, of the other
 * walker's a-steps. So the two rungs tell the square, and the board unfolds into a grid in which a
 * leap is one step along the row's track or the column's.
 *
 * A path then takes the net a-steps of both walkers, plus two leaps for each step backward. Call
 * the number of those its waste. The search finds all squares within a waste of 0, 1, 2, ..., and
 * keeps 64 of them in a word.
 *
 * Two neighbouring rungs that are linked at both ends form a loop, on which a walker can take any
 * step. Where it then stands depends only on the parities of its steps, as it does on any walk. So
 * between two visits to a loop it might as well stay on it, and never needs to leave one backward.
 * Positions 0 and `last` lie on loops, so the track need only reach from one of those to the other.
 */
#include "knight/sweep.h"

#include <string.h>

#define NOT_YET (INT_MAX / 2)
#define STRIP 63 /* columns; a strip's 64th bit is also the next strip's first */

/* A set of a rung's ends, by the parity of the b-steps taken on reaching them. */
enum { END_EVEN = 1, END_ODD = 2, END_BOTH = 3 };

typedef struct {
    uint8_t exits;   /* the ends linked to the next rung */
    uint8_t returns; /* the ends by which a walker may come back from it */
    uint8_t carries; /* the end that this rung puts the other walker on; none for a wall */
} Rung;

typedef struct {
    int first, last;
} Span;

#define NO_ROWS ((Span){INT_MAX, -1})

/* 64 rungs of the column's track. */
typedef struct {
    /* Indexed by a set of ends: the rungs that carry the row to one, or exit or return by one. */
    uint64_t carries[END_BOTH + 1], exits[END_BOTH + 1], returns[END_BOTH + 1];
    uint64_t *reached; /* a word for each rung of the row's track */
    Span needed;       /* the rows that a shortest path may need */
    Span stale;        /* the rows that the next pass must look at */
} Strip;

struct Sweep {
    Rung *rows, *cols;
    Strip *strips; /* with an empty one on each side */
    uint64_t *words;
    int *waste;
};

Sweep *sweep_new(int max_size) {
    const size_t rungs = 6 * (size_t)max_size + 8, strips = rungs / STRIP + 3;
    Sweep *const sweep = calloc(1, sizeof *sweep);
    if (sweep == NULL)
        return NULL;
    sweep->rows = calloc(rungs, sizeof *sweep->rows);
    sweep->cols = calloc(rungs, sizeof *sweep->cols);
    sweep->strips = calloc(strips, sizeof *sweep->strips);
    sweep->words = calloc(strips * rungs, sizeof *sweep->words);
    sweep->waste = calloc(2 * rungs, sizeof *sweep->waste);
    if (sweep->rows && sweep->cols && sweep->strips && sweep->words && sweep->waste)
        return sweep;
    sweep_free(sweep);
    return NULL;
}

void sweep_free(Sweep *sweep) {
    if (sweep == NULL)
        return;
    free(sweep->rows);
    free(sweep->cols);
    free(sweep->strips);
    free(sweep->words);
    free(sweep->waste);
    free(sweep);
}

/* A walker whose net a-steps are not positive sees the line from its far end, so that forward is
 * always up. It then starts on the second rung of its loop. */
static int start_rung(int steps) {
    return steps > 0 ? 0 : 1;
}

/* Lays the track for a net number of a-steps, and gives its number of rungs. */
static int lay_track(int last, Leap leap, int steps, Rung *track) {
    const int a = leap.a, b = leap.b;
    int low = steps > 0 ? 0 : last - a - b; /* the position of the rung's lower end */
    uint8_t low_end = steps > 0 ? END_EVEN : END_ODD, carries = low_end;
    int count = 0;
    for (int left = steps > 0 ? steps : 2 - steps; left > 0; left--) {
        if (low >= b) {
            /* Position `low` is also the upper end of another rung, which begins a loop. Passing
             * to that rung takes no leap, and is never undone. Where sweep_applies, this is the
             * only way in which two rungs share a position. */
            track[count++] = (Rung){low_end, 0, carries};
            low -= b;
            low_end ^= END_BOTH;
        }
        const bool loop = low + a + b <= last;
        const uint8_t exits = loop ? END_BOTH : low_end;
        track[count++] = (Rung){exits, exits, low + b <= last ? carries : 0};
        carries ^= END_BOTH;
        low += a;
        if (!loop && low >= b) {
            low -= b;
            low_end ^= END_BOTH;
        }
    }
    track[count++] = (Rung){0, 0, carries};
    return count;
}

static void lay_strip(Strip *strip, const Rung *cols, int count) {
    uint64_t carries[END_BOTH + 1] = {0}, exits[END_BOTH + 1] = {0}, one_way = 0;
    for (int i = 0; i < count && i <= STRIP; i++) {
        carries[cols[i].carries] |= UINT64_C(1) << i;
        exits[cols[i].exits] |= UINT64_C(1) << i;
        one_way |= (uint64_t)(cols[i].returns == 0) << i;
    }
    for (int end = END_EVEN; end <= END_ODD; end++) {
        strip->carries[end] = carries[end];
        strip->exits[end] = exits[end] | exits[END_BOTH];
        strip->returns[end] = strip->exits[end] & ~one_way;
    }
    strip->carries[END_BOTH] = carries[END_EVEN] | carries[END_ODD];
}

static void mark_stale(Strip *strip, int row) {
    strip->stale = (Span){min_int(strip->stale.first, row), max_int(strip->stale.last, row)};
}

/* Adds to a strip what one more step backward reaches, and all that follows by steps forward. The
 * strip before it has had this pass, and the one after it has not. `arriving` enters at the first
 * stale row. This loop is most of a large table's time. */
static void pass(Strip *strip, const Rung *rows, uint64_t arriving) {
    uint64_t *const reached = strip->reached;
    const uint64_t *const before = strip[-1].reached, *const after = strip[1].reached;
    const int first = max_int(strip->stale.first, strip->needed.first), last = strip->stale.last;
    Span changed = {first, -1};
    uint64_t fresh = 0, all_fresh = 0;
    for (int row = first; (row <= last || fresh != 0) && row <= strip->needed.last; row++) {
        const Rung rung = rows[row];
        const uint64_t old = reached[row] | after[row] << STRIP;
        const uint64_t known = old | before[row] >> STRIP;
        const uint64_t backward = (old >> 1 & strip->returns[rung.carries]) |
                                  (reached[row + 1] & strip->carries[rung.returns]);
        const uint64_t sources = known | backward | arriving;
        /* The addition's carry runs from each source to the end of its run of open links. */
        const uint64_t open = strip->exits[rung.carries];
        reached[row] = sources | (((sources & open) + open) ^ open);
        arriving = reached[row] & strip->carries[rung.exits];

        /* Arithmetic, since a branch on `fresh` would be mispredicted half the time. */
        fresh = reached[row] ^ known;
        all_fresh |= fresh;
        changed.first += all_fresh == 0;
        changed.last = max_int(changed.last, row | -(fresh == 0));
        if ((fresh & (1 | UINT64_C(1) << STRIP)) == 0)
            continue;
        if (fresh & 1)
            mark_stale(&strip[-1], row);
        if (fresh >> STRIP)
            mark_stale(&strip[1], row);
    }
    strip->stale = all_fresh != 0 ? (Span){max_int(changed.first - 1, 0), changed.last} : NO_ROWS;
}

/* A half turn of the board swaps the corners and reverses both tracks. So the way from a square to
 * the goal wastes as much as the way from the start to that square's image. It is then enough to
 * know the waste along the middle column, which every path crosses, and along that column's image.
 *
 * Twin tracks can also be exchanged, which folds every path into the squares with col <= row. Their
 * middle is the antidiagonal: there each square is its own image, so the first one reached decides.
 */
typedef struct {
    int rows, cols;
    bool twins;
    int *waste;      /* by row, for the middle and then its image: steps backward from the start */
    int least_half;  /* the least of those */
    int least_whole; /* the least waste of a whole path so far */
} Middle;

/* Notes the middle squares that a pass has just added to the strip that starts at `first_col`. */
static void note_middle(Middle *middle, const Strip *strip, int first_col, int waste) {
    for (int side = 0; side < (middle->twins ? 1 : 2); side++) {
        /* The middle's bit in row 0, and how far it moves with each row. */
        const int top =
            (middle->twins ? middle->cols - 1 : (middle->cols - 1 + side) / 2) - first_col;
        const int slope = middle->twins ? 1 : 0;
        if (top < 0 || top - slope * strip->stale.last > STRIP)
            continue;
        const int last = middle->twins ? min_int(strip->stale.last, top) : strip->stale.last;
        for (int row = max_int(strip->stale.first, top - STRIP); row <= last; row++) {
            const int square = side * middle->rows + row;
            if ((strip->reached[row] >> (top - slope * row) & 1) == 0 ||
                middle->waste[square] < waste)
                continue;
            middle->waste[square] = waste;
            const int image = middle->twins ? square : 2 * middle->rows - 1 - square;
            middle->least_half = min_int(middle->least_half, waste);
            middle->least_whole = min_int(middle->least_whole, waste + middle->waste[image]);
        }
    }
}

/* Sets up strips 1 to the count that it gives, between two that stay empty. */
static int lay_strips(Sweep *sweep, const Middle *middle) {
    const Rung *const track = middle->twins ? sweep->rows : sweep->cols;
    /* A way to the middle never needs to go past the next loop, as it would have to come back. */
    int last_col = middle->cols / 2;
    while (last_col < middle->cols - 1 && track[last_col - 1].exits != END_BOTH)
        last_col++;
    const int count = (last_col - 1) / STRIP + 1;
    const size_t height = (size_t)middle->rows + 1;
    memset(sweep->words, 0, (size_t)(count + 2) * height * sizeof *sweep->words);
    for (int i = 0; i <= count + 1; i++) {
        const int first_col = (i - 1) * STRIP, margin = middle->twins ? first_col : 0;
        Strip *const strip = &sweep->strips[i];
        *strip = (Strip){.reached = &sweep->words[(size_t)i * height],
                         .needed = {margin, middle->rows - 1 - margin},
                         .stale = NO_ROWS};
        if (i >= 1 && i <= count)
            lay_strip(strip, &track[first_col], middle->cols - first_col);
    }
    return count;
}

int sweep_leaps(Sweep *sweep, int last, Leap leap, int row_steps, int col_steps, int limit) {
    if (abs(row_steps) > abs(col_steps)) /* the longer track goes into the words */
        return sweep_leaps(sweep, last, leap, col_steps, row_steps, limit);
    const int straight = abs(row_steps) + abs(col_steps);
    Middle middle = {.rows = lay_track(last, leap, row_steps, sweep->rows),
                     .twins = row_steps == col_steps,
                     .waste = sweep->waste,
                     .least_half = NOT_YET,
                     .least_whole = (limit - straight + 1) / 2};
    middle.cols = middle.twins ? middle.rows : lay_track(last, leap, col_steps, sweep->cols);
    for (int i = 0; i < 2 * middle.rows; i++)
        middle.waste[i] = NOT_YET;
    const int strips = lay_strips(sweep, &middle);

    mark_stale(&sweep->strips[1], start_rung(row_steps));
    uint64_t start = UINT64_C(1) << start_rung(col_steps);
    /* A path not yet found wastes at least `waste` in one half, and `least_half` in the other. */
    for (int waste = 0; waste + min_int(waste, middle.least_half) < middle.least_whole; waste++) {
        for (int i = 1; i <= strips; i++) {
            if (sweep->strips[i].stale.last < 0)
                continue;
            pass(&sweep->strips[i], sweep->rows, start);
            note_middle(&middle, &sweep->strips[i], (i - 1) * STRIP, waste);
            start = 0;
        }
    }
    return min_int(limit, straight + 2 * middle.least_whole);
}
