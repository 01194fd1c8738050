/* Claims 8 and 9 of src/knight/PROOFS.md: a front moves through half of the cells, and there meets
 * its image. */
#ifndef KNIGHT_FRONT_H
#define KNIGHT_FRONT_H

#include "knight/line.h"
#include "knight/maze.h"
#include "knight/tally.h"

/* Moves it on to the next stage. */
void front_advance(Maze *maze, Front *front);

/* Writes its sides with their times, and gives their number; for twins only the first half. */
int front_note(const Maze *maze, const Front *front, TimedSide *notes);

/* The fewest leaps with these tallies. SHORTCUT_UNDECIDED if the maze is full.
 * O(1) for each cell that is known. */
int maze_leaps(Maze *maze, const Line *line, Tally row, Tally col);

#endif
