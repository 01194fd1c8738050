/* A walker's track: its rungs, in the order in which a-steps lead through them. */
#ifndef KNIGHT_TRACK_H
#define KNIGHT_TRACK_H

#include "knight/line.h"

/* A set of a rung's ends. They are named for the parity of the b-steps taken on reaching them. */
typedef enum { END_NONE = 0, END_EVEN = 1, END_ODD = 2, END_BOTH = 3 } Ends;

typedef struct {
    uint8_t exits;   /* the Ends that are linked to the next rung */
    uint8_t carries; /* the end on which this rung puts the other walker; none for a wall */
} Rung;

typedef struct {
    Rung *rungs;
    int room, count;
    int start; /* the walker's first rung; its goal lies as far from the other end */
} Track;

/* Two more a-steps for the outer loops, each with a pass, and the last rung. */
#define TRACK_MAX_RUNGS(a_steps) (2 * ((a_steps) + 2) + 1)

static inline bool track_exists(const Line *line) {
    return line->last < line->step[A_STEP] + 2 * line->step[B_STEP];
}

/* Lays the track for the net a-steps of a tally that arrives. O(a_steps). */
void track_lay(const Line *line, int a_steps, Track *track);

#endif
