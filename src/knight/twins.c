#include "knight/twins.h"

#include <assert.h>
#include <stdlib.h>

#include "base.h"

/* One twin waits before the first corridor until the other has passed it. It must take an a-step
 * for each b-step of the other, so it goes to and fro. This counts its back steps. */
static int back_steps_in_waiting(const Line *line, Tally tally) {
    const int a = line->step[A_STEP], spare = line_spare(line), net = tally.net[A_STEP];
    const int drop = line->step[B_STEP] - a; /* of a position, in one step of each kind */
    const bool goes_up = net > 0;
    const bool all_corridors_are_empty = (1 - net) * drop == spare;
    if (spare >= a || all_corridors_are_empty)
        return 0;
    const int loop = goes_up ? 0 : spare % drop;           /* the one before that corridor */
    const int a_steps = divide_up(loop + a - spare, drop); /* in the corridor */
    return divide_up(goes_up ? a_steps - 2 : a_steps, 2);
}

/* Each leap has one a-step. A back step needs one more to undo it, and there is a wait at each end
 * of the path. */
int twins_bound(const Line *line, Tally tally) {
    return 2 * abs(tally.net[A_STEP]) + 4 * back_steps_in_waiting(line, tally);
}

/* The positions of the two walkers. It does not matter which of them is the row. */
typedef struct {
    int low, high;
} Twins;

static inline Twins twins_at(int x, int y) {
    return (Twins){min_int(x, y), max_int(x, y)};
}

/* Chooses a leap by rules of thumb, which cost no exactness. Each choice stays on the line. We
 * check each step up, and with last >= 2b a position that has no room for +a has room for -b. */
static inline Twins next_leap(const Line *line, Twins now) {
    const int a = line->step[A_STEP], b = line->step[B_STEP], last = line->last;
    if (now.low + a > last) /* both are stuck, so one steps back */
        return twins_at(now.low - b, now.high - a);
    if (now.high < b || now.low + now.high < last - b) {
        /* Both go up. They stay out of each other's way if they are (a+b)/2 apart. */
        if (2 * (now.high - now.low) < a + b && now.high + b <= last)
            return twins_at(now.low + a, now.high + b);
        if (now.high + a <= last)
            return twins_at(now.low + b, now.high + a);
    }
    return twins_at(now.low + a, now.high - b);
}

/* Half of the way is enough, if it ends on the diagonal on which row + column = last. Its mirror
 * image is then the other half. Twins that go down start from the other corner, which is just as
 * good. */
bool twins_can_be_walked(const Line *line, Tally tally, int leaps) {
    assert(!line_has_walls(line));
    const int corner = tally.net[A_STEP] > 0 ? 0 : line->last;
    Twins twins = {corner, corner};
    for (int i = 0; i < leaps / 2; i++) {
        twins = next_leap(line, twins);
        assert(twins.low >= 0 && twins.high <= line->last);
    }
    return twins.low + twins.high == line->last;
}
