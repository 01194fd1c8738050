/* A shortest path from corner to corner, without a search of the board. */
#ifndef KNIGHT_CORNER_PATH_H
#define KNIGHT_CORNER_PATH_H

#include <stdbool.h>

#include "knight.h"

/* Takes a path of which only the trip and the leap are set, and gives it its moves and its squares.
 * O(size). It succeeds if a walk meets the least bound, as for a knight with small leaps. If it is
 * false, also for lack of memory, the path has not changed. */
bool corner_path_find(KnightPath *path);

#endif
