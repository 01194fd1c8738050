/* Claim 4 of PROOFS.md: a lower bound from counting bridges, and a walk that meets it. */
#include <stdbool.h>
#include <stdlib.h>

#include "base.h"
#include "knight/line.h"

#define BOTH_ENDS 2 /* back steps, if both walkers go down: in the first leap and in the last */

static int bridges_of(Tally tally) {
    return abs(tally.net[B_STEP] - 1);
}

/* How many of the column's bridges the row can serve while it goes straight to its goal. */
static int bridges_served(const Line *line, Tally row, Tally col) {
    const int a = line->step[A_STEP], b = line->step[B_STEP];
    const int rise = row.net[A_STEP] > 0 ? a : b - a; /* modulo b, from one level to the next */
    const int first_parity = col.net[A_STEP] > 0 ? 0 : 1;
    int served = 0, lowest = 0; /* the lowest position on the row's level */
    for (int level = 0; level <= abs(row.net[A_STEP]) && served < bridges_of(col); level++) {
        const bool is_rung = lowest + b <= line->last;
        if (is_rung && (level + served) % 2 == first_parity)
            served++;
        lowest += rise;
        if (lowest >= b)
            lowest -= b;
    }
    return served;
}

int ladder_bound(const Line *line, Tally row, Tally col) {
    if (bridges_of(row) > bridges_of(col))
        return ladder_bound(line, col, row);
    const int unserved = bridges_of(col) - bridges_served(line, row, col);
    int back_steps = (unserved + 1) / 2;
    if (row.net[A_STEP] < 0 && col.net[A_STEP] < 0)
        back_steps = max_int(back_steps, BOTH_ENDS);
    return abs(row.net[A_STEP]) + abs(col.net[A_STEP]) + 2 * back_steps;
}

/* The rest is a rule of thumb, and costs no exactness: every leap is checked. */

/* One walker takes an a-step, up for 1 and down for -1, and the other takes its only b-step. False,
 * with no change, if either would leave the line. */
static inline bool leap(const Line *line, Walker *one, int direction, Walker *other) {
    const int a = line->step[A_STEP], b = line->step[B_STEP];
    const int others_direction = other->position < b ? 1 : -1;
    const int position = one->position + direction * a;
    const int others_position = other->position + others_direction * b;
    if (position < 0 || position > line->last || others_position > line->last)
        return false;
    one->position = position;
    one->owed[A_STEP] -= direction;
    other->position = others_position;
    other->owed[B_STEP] -= others_direction;
    return true;
}

static inline bool go_forward(const Line *line, Walker *one, Walker *other) {
    return one->owed[A_STEP] != 0 && leap(line, one, one->owed[A_STEP] > 0 ? 1 : -1, other);
}

static inline int bridges_ahead(const Line *line, const Walker *walker) {
    const bool is_lower_end = walker->position < line->step[B_STEP];
    return abs(is_lower_end ? walker->owed[B_STEP] - 1 : walker->owed[B_STEP]);
}

/* The column hurries to its next bridge if it stands on the end from which that bridge starts. But
 * it keeps enough bridges back to have a fresh ladder for each of the row's. */
static inline bool column_hurries(const Line *line, const Walker *row, const Walker *col) {
    const bool is_lower_end = col->position < line->step[B_STEP];
    const bool goes_up = col->owed[A_STEP] > 0;
    return is_lower_end == goes_up && bridges_ahead(line, col) >= bridges_ahead(line, row);
}

static inline bool take_leap(const Line *line, Walker *row, Walker *col) {
    if (column_hurries(line, row, col) && go_forward(line, col, row))
        return true;
    if (go_forward(line, row, col) || go_forward(line, col, row))
        return true;
    /* Both are stuck, so one steps back: across the goal's loop, or else across the start's. */
    if (row->owed[A_STEP] == 0)
        return leap(line, row, -1, col);
    if (col->owed[A_STEP] == 0)
        return leap(line, col, -1, row);
    return leap(line, row, 1, col);
}

bool ladder_can_be_walked(const Line *line, Tally row_tally, Tally col_tally, int leaps) {
    if (bridges_of(row_tally) > bridges_of(col_tally))
        return ladder_can_be_walked(line, col_tally, row_tally, leaps);
    Walker row = {.owed = {row_tally.net[A_STEP], row_tally.net[B_STEP]}};
    Walker col = {.owed = {col_tally.net[A_STEP], col_tally.net[B_STEP]}};
    for (int i = 0; i < leaps; i++) {
        if (!take_leap(line, &row, &col))
            return false;
    }
    return row.position == line->last && col.position == line->last;
}
