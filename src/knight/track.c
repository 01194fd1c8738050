/* Claims 3 and 4 of README.md. */
#include "knight/line.h"

#include <assert.h>

static Ends opposite(Ends end) {
    return end == END_EVEN ? END_ODD : END_EVEN;
}

/* The rung that is to be laid next. */
typedef struct {
    int low;      /* the position of its lower end */
    Ends low_end; /* which end that is */
    Ends carries;
} Cursor;

static void lay_rung(Track *track, Ends exits, Ends carries) {
    assert(track->count < track->room);
    track->rungs[track->count++] = (Rung){(uint8_t)exits, (uint8_t)carries};
}

/* Turns to the rung whose upper end is this one's lower end. */
static void drop_a_rung(const Line *line, Cursor *cursor) {
    cursor->low -= line->step[B_STEP];
    cursor->low_end = opposite(cursor->low_end);
}

/* Lays the one or two rungs of the cursor's places, and moves it on by an a-step. */
static void lay_places(const Line *line, Cursor *cursor, Track *track) {
    const int a = line->step[A_STEP], b = line->step[B_STEP];
    if (cursor->low >= b) {
        /* There is a third place below, so a pass leaves by the shared end. */
        lay_rung(track, cursor->low_end, cursor->carries);
        drop_a_rung(line, cursor);
    }
    /* The lower end can always step up, as a + b <= last. */
    const bool is_wall = cursor->low + b > line->last;
    const bool opens_loop = cursor->low + b + a <= line->last;
    lay_rung(track, opens_loop ? END_BOTH : cursor->low_end, is_wall ? END_NONE : cursor->carries);

    cursor->low += a;
    cursor->carries = opposite(cursor->carries);
    /* Without a loop there is no place above the new one, so it is the upper end if it can be. */
    if (!opens_loop && cursor->low >= b)
        drop_a_rung(line, cursor);
}

void track_lay(const Line *line, int a_steps, Track *track) {
    assert(track_exists(line));
    Cursor cursor = {.low = 0, .low_end = END_EVEN, .carries = END_EVEN};
    int links = a_steps;
    track->start = 0;
    if (a_steps <= 0) {
        /* Positions are measured from the far end, so that forward is still up. The loops of the
         * start and of the goal each stick out by one link. */
        const int loop_start = line->last - line->step[A_STEP] - line->step[B_STEP];
        cursor = (Cursor){.low = loop_start, .low_end = END_ODD, .carries = END_ODD};
        links = 1 - a_steps + 1;
        track->start = 1;
    }
    track->count = 0;
    for (int i = 0; i < links; i++)
        lay_places(line, &cursor, track);
    lay_rung(track, END_NONE, cursor.carries);
}
