#include "knight/front.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base.h"
#include "knight/cell.h"

/* Twins keep only the half that is left of the main diagonal. */
static int kept_sides(const Front *front) {
    return front->twins ? front->height : front->height + front->width;
}

/* The cell in row u and column v has its left side at the index height - 1 - u + v, and its top at
 * the next. These two give that index for the first and the last cell of the front's stage. */
static int first_cell(const Front *front) {
    return abs(front->height - 1 - front->stage);
}

static int last_cell(const Front *front) {
    return front->height + front->width - 2 - abs(front->width - 1 - front->stage);
}

/* The cells of one stage do not wait for each other, so the processor works on several at once. */
void front_advance(Maze *maze, Front *front) {
    SideNumber *const sides = front->sides;
    const int last = min_int(last_cell(front), kept_sides(front) - 1);
    if (front->twins) /* on the diagonal, a cell's top is the same as its left */
        sides[front->height] = sides[front->height - 1];
    for (int i = first_cell(front); i <= last; i += 2) {
        const SideNumber left = sides[i], top = sides[i + 1];
        Cell cell = *maze_cell(maze, top, left);
        if (cell.bottom == 0)
            cell = cell_solve(maze, top, left);
        sides[i] = cell.bottom;
        sides[i + 1] = cell.right;
    }
    front->stage++;
}

/* Whether the side with this index goes to the right, and not down. */
static bool goes_right(const Front *front, int index) {
    if (index < first_cell(front))
        return front->stage >= front->height; /* on the bottom street, or still on the left one */
    if (index > last_cell(front) + 1)
        return front->stage < front->width; /* still on the top street, or on the right one */
    return (index - first_cell(front)) % 2 == 1;
}

int front_note(const Maze *maze, const Front *front, TimedSide *notes) {
    const Front copy = *front; /* so the compiler knows that no note changes it */
    int time = copy.first_time;
    for (int i = 0; i < kept_sides(&copy); i++) {
        const Side *const side = &maze->sides[copy.sides[i]];
        if (goes_right(&copy, i)) {
            notes[i] = (TimedSide){side, time};
            time += side->rise;
        } else {
            time -= side->rise;
            notes[i] = (TimedSide){side, time};
        }
    }
    return kept_sides(&copy);
}

/* The fewest leaps of a path that is on a side at some time. */
static int leaps_by_way_of(const Maze *maze, TimedSide side, TimedSide image) {
    const int length = maze->corridors[side.side->corridor].length;
    int least = INT_MAX;
    for (int i = 0; i < side.side->count; i++) {
        const Arrival arrival = side.side->arrivals[i];
        least = min_int(least, arrival.time + side_time_at(image.side, length - arrival.place));
    }
    return side.start + image.start + least;
}

/* A quick lower bound on that. From any place, a walker can go on to the crossing after the side.
 * So no place is reached sooner than that crossing, less the way that is left. The ways that are
 * left from a place and from its image add up to the corridor's length. */
static int bound_by_way_of(const Maze *maze, TimedSide side, TimedSide image) {
    const int length = maze->corridors[side.side->corridor].length;
    return side.start + side.side->rise + image.start + image.side->rise - length;
}

/* False if the maze is full. Its sides are then worthless. */
static bool advance_to(Maze *maze, Front *front, int stage) {
    while (front->stage < stage && !maze->full)
        front_advance(maze, front);
    return !maze->full;
}

int maze_leaps(Maze *maze, const Line *line, Tally row, Tally col) {
    Front front = maze_first_front(maze, line, row, col);
    const int last_stage = front.height + front.width - 1, middle = last_stage / 2;
    if (!advance_to(maze, &front, middle))
        return SHORTCUT_UNDECIDED;
    const int count = front_note(maze, &front, maze->middle);
    if (!advance_to(maze, &front, last_stage - middle))
        return SHORTCUT_UNDECIDED;
    front_note(maze, &front, maze->images);

    /* Twins are quickest near the diagonal, so we start at that end. */
    int least = INT_MAX;
    for (int i = count - 1; i >= 0; i--) {
        const TimedSide side = maze->middle[i],
                        image = maze->images[front.twins ? i : count - 1 - i];
        if (bound_by_way_of(maze, side, image) < least)
            least = min_int(least, leaps_by_way_of(maze, side, image));
    }
    return least;
}
