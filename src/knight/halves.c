/* Claims 6 and 7 of README.md. */
#include "knight/sweep.h"

#define NOT_YET (INT_MAX / 2) /* a waste that is not known; two can still be added */

bool halves_init(Halves *halves, int max_a_steps) {
    const int rungs = TRACK_MAX_RUNGS(max_a_steps);
    *halves = (Halves){.rows = {.room = rungs, .rungs = calloc((size_t)rungs, sizeof(Rung))},
                       .cols = {.room = rungs, .rungs = calloc((size_t)rungs, sizeof(Rung))},
                       .to_middle = calloc((size_t)rungs, sizeof(int)),
                       .to_image = calloc((size_t)rungs, sizeof(int))};
    return sweep_init(&halves->sweep, rungs) && halves->rows.rungs != NULL &&
           halves->cols.rungs != NULL && halves->to_middle != NULL && halves->to_image != NULL;
}

void halves_free(Halves *halves) {
    sweep_free(&halves->sweep);
    free(halves->rows.rungs);
    free(halves->cols.rungs);
    free(halves->to_middle);
    free(halves->to_image);
}

/* Whether the latest round has reached the diagonal on which row + col is `sum`. */
static bool reached_diagonal(const Sweep *sweep, int sum) {
    for (int first_col = 0; first_col <= sum / 2; first_col += SWEEP_STRIP_WIDTH) {
        const Span changed = sweep_strip(sweep, first_col)->changed;
        const int last_col = first_col + SWEEP_STRIP_WIDTH - 1;
        const int bottom = min_int(changed.last, sum - first_col);
        for (int row = max_int(changed.first, sum - last_col); row <= bottom; row++) {
            if (sweep_has(sweep, row, sum - row))
                return true;
        }
    }
    return false;
}

/* The least waste of a whole path, or `limit` if that is less, where both tracks are `track`. */
static int waste_of_twins(Sweep *sweep, const Track *track, int limit) {
    const int last = track->count - 1;
    sweep_begin(sweep, track, track, last / 2);
    /* The triangle between the two diagonals. */
    for (int col = 0; col <= last / 2; col += SWEEP_STRIP_WIDTH)
        sweep_strip(sweep, col)->needed = (Span){col, last - col};

    for (int half = 0; 2 * half < limit; half++) {
        sweep_round(sweep);
        if (reached_diagonal(sweep, last))
            return 2 * half;
    }
    return limit;
}

/* The least wastes that are known so far. */
typedef struct {
    int half;  /* to any square of the middle column or its image */
    int whole; /* of a whole path */
} Least;

/* Notes `waste` for the squares of a column that the latest round has added. `own` holds the wastes
 * of that column by row, and `other` those of its image. */
static void note_column(const Halves *halves, int col, int waste, int *own, const int *other,
                        Least *least) {
    const Span changed = sweep_strip(&halves->sweep, col)->changed;
    for (int row = changed.first; row <= changed.last; row++) {
        if (own[row] != NOT_YET || !sweep_has(&halves->sweep, row, col))
            continue;
        own[row] = waste;
        const int image_row = halves->rows.count - 1 - row;
        least->half = min_int(least->half, waste);
        least->whole = min_int(least->whole, waste + other[image_row]);
    }
}

/* The first rung from `col` on that closes a loop. The last rung of all does. */
static int end_of_next_loop(const Track *track, int col) {
    while (track->rungs[col - 1].exits != END_BOTH)
        col++;
    return col;
}

/* The least waste of a whole path, or `limit` if that is less, for any two tracks. */
static int waste_of_pair(Halves *halves, int limit) {
    const int middle = (halves->cols.count - 1) / 2;
    const int image = halves->cols.count - 1 - middle;
    sweep_begin(&halves->sweep, &halves->rows, &halves->cols,
                end_of_next_loop(&halves->cols, image));
    for (int row = 0; row < halves->rows.count; row++) {
        halves->to_middle[row] = NOT_YET;
        halves->to_image[row] = NOT_YET;
    }

    /* A path that has not been found has one half that wastes at least `waste`. Its other half
     * either does so too, or is known, and then wastes at least least.half. */
    Least least = {.half = NOT_YET, .whole = limit};
    for (int waste = 0; waste + min_int(waste, least.half) < least.whole; waste++) {
        sweep_round(&halves->sweep);
        note_column(halves, middle, waste, halves->to_middle, halves->to_image, &least);
        note_column(halves, image, waste, halves->to_image, halves->to_middle, &least);
    }
    return least.whole;
}

int halves_leaps(Halves *halves, const Line *line, int row_steps, int col_steps, int limit) {
    if (abs(row_steps) > abs(col_steps)) /* the longer track goes into the words */
        return halves_leaps(halves, line, col_steps, row_steps, limit);
    const int straight = abs(row_steps) + abs(col_steps);
    /* The least waste with which straight + 2 * waste is no longer below the limit. */
    const int waste_limit = (limit - straight + 1) / 2;

    int waste = 0;
    track_lay(line, row_steps, &halves->rows);
    if (row_steps == col_steps) {
        waste = waste_of_twins(&halves->sweep, &halves->rows, waste_limit);
    } else {
        track_lay(line, col_steps, &halves->cols);
        waste = waste_of_pair(halves, waste_limit);
    }
    return min_int(limit, straight + 2 * waste);
}
