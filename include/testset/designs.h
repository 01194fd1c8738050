/* The bishop boards of the designed test set, each aimed at a kind of mistake. */
#ifndef TESTSET_DESIGNS_H
#define TESTSET_DESIGNS_H

typedef struct {
    const char *purpose; /* for the file's name */
    int size;
    const char *symmetries; /* a digit, as in symmetry.h, for each board that is made from it */
    const char *pieces;     /* row,col of the bishop and then of each enemy */
} Design;

extern const Design designs[];
extern const int design_count;

#endif
