/* Claims 8 and 9 of PROOFS.md: a front moves through half of the cells, and there meets its image.
 */
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base.h"
#include "knight/line.h"
#include "knight/maze.h"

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
    int time = front->first_time;
    for (int i = 0; i < kept_sides(front); i++) {
        const Side *const side = &maze->sides[front->sides[i]];
        const int next_time = goes_right(front, i) ? time + side->rise : time - side->rise;
        notes[i] = (TimedSide){side, goes_right(front, i) ? time : next_time};
        time = next_time;
    }
    return kept_sides(front);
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

    int least = INT_MAX;
    for (int i = 0; i < count; i++) {
        const int image = front.twins ? i : count - 1 - i;
        least = min_int(least, leaps_by_way_of(maze, maze->middle[i], maze->images[image]));
    }
    return least;
}
