/* Claims 6 and 7 of src/knight/PROOFS.md: from the top and the left of a cell to its bottom and its
 * right. */
#ifndef KNIGHT_CELL_H
#define KNIGHT_CELL_H

#include "knight/maze.h"

void cells_forget(Maze *maze);

/* A side on which no trail ends. */
SideNumber side_plain(Maze *maze, int corridor, Corner corner);

/* Works out a cell from its top and left side, and notes it in `cells`. O(places). */
Cell cell_solve(Maze *maze, SideNumber top, SideNumber left);

#endif
