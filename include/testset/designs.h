/* The bishop boards of the designed test set, each aimed at a kind of mistake. */
#ifndef TESTSET_DESIGNS_H
#define TESTSET_DESIGNS_H

/* A symmetry of the board is a sum of these, applied in this order. */
enum { FLIP_ROWS = 1, FLIP_COLUMNS = 2, TRANSPOSE = 4 };

typedef struct {
    const char *purpose; /* for the file's name */
    int size;
    const char *symmetries; /* a digit for each board that is made from it */
    const char *pieces;     /* row,col of the bishop and then of each enemy */
} Design;

extern const Design designs[];
extern const int design_count;

#endif
