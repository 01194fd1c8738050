/* Boards whose enemies stand evenly along the strokes of a drawing, as a person would set them. */
#ifndef DRAWINGS_H
#define DRAWINGS_H

#include "bishop.h"

enum { DRAWING_COUNT = 12 };

const char *drawing_name(int drawing);

/* The largest form of a drawing that has at most so many enemies, from 12 up. The seed chooses the
 * spacing and the bishop's place among them. */
void drawing_board(int drawing, int enemies, uint64_t seed, BishopBoard *board);

#endif
