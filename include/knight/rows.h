/* Hands out the rows of a table to its workers, each row once. */
#ifndef KNIGHT_ROWS_H
#define KNIGHT_ROWS_H

#include "knight.h"

typedef struct RowQueue RowQueue;
typedef void RowFiller(KnightTable *table, RowQueue *queue);

/* Has each worker call `fill`. True if every row has been done. */
bool rows_share(KnightTable *table, Workers workers, Observer observer, RowFiller *fill);

/* Notes that a row is done, or none for 0. Gives the next, or 0 if there is none. */
int rows_next(RowQueue *queue, int done);

#endif
