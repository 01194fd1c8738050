/* The designed boards. No answer is stored. A name says which part of a solution a board tests:
 *  - Reading: the least and the most of everything, and every corner and edge. "Along" and "joined"
 *    boards have two squares that get the same key if the row is multiplied by too little.
 *  - The colour check: a "stray" is an enemy on the other colour.
 *  - The distance: each direction, and edges that leave room to zigzag on one side only.
 *  - The order: pieces in line, which invite a shortcut; the first and the last of all orders; a
 *    far enemy before near ones. "One best order" boards came from a search for boards on which
 *    greedy choice, insertion, beam search and local search fail.
 *  - The size of the numbers: a "long route" is the longest that a search could find. */
#include "testset/designs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "grid.h"
#include "testset/symmetry.h"

typedef struct {
    const char *purpose; /* for the file's name */
    int size;
    const char *symmetries; /* a digit for each board that is made from it */
    const char *pieces;     /* row,col of the bishop and then of each enemy */
} Design;

/* Their numbers are released, so a new one goes at the end. Up to the largest size they are in the
 * order of size. */
static const Design designs[] = {
    {"single-square", 1, "0", "0,0"},
    {"no-enemies", 2, "1", "0,0"},
    {"one-step", 2, "0123", "0,0 1,1"},
    {"full-board", 2, "0", "0,1 0,0 1,0 1,1"},
    {"stray-beside-bishop", 3, "0145", "1,1 0,1"},
    {"along-an-edge", 3, "0347", "0,0 0,2"},
    {"full-colour", 3, "0", "1,0 0,1 1,2 2,1"},
    {"full-colour", 3, "0", "1,1 0,0 0,2 2,0 2,2"},
    {"stray-a-knight-move-away", 4, "0347", "0,1 2,2"},
    {"two-strays-cancel", 4, "0", "1,1 0,0 0,3 2,2 3,2"},
    {"full-colour", 4, "2", "1,1 0,0 0,2 1,3 2,0 2,2 3,1 3,3"},
    {"stray-a-side-along-from-next-line", 5, "04", "2,2 0,4 1,0"},
    {"reading-order-or-its-reverse", 5, "03", "0,0 1,3 4,4"},
    {"all-strays", 5, "0", "2,1 0,0 2,4 4,2"},
    {"one-diagonal-bishop-inside", 5, "0123", "2,2 0,0 1,1 4,4"},
    {"ten-enemies-a-step-apart", 5, "0", "0,0 0,2 0,4 1,1 1,3 2,0 2,4 3,1 3,3 4,0 4,2"},
    {"stray-1st-or-10th", 5, "03", "0,0 0,2 0,4 1,1 1,3 2,0 2,2 2,4 3,1 3,3 4,3"},
    {"neither-straight-nor-diagonal", 6, "0356", "0,1 5,4"},
    {"odd-colour-across-the-diagonal", 6, "04", "1,4 4,1 5,4"},
    {"stray-first-or-last-of-3", 6, "03", "2,3 0,2 3,0 4,5"},
    {"stray-2nd-or-9th", 6, "03", "2,3 0,1 0,4 1,0 1,2 2,5 3,0 3,4 4,1 5,2 5,4"},
    {"one-row-bishop-inside", 7, "02", "0,2 0,0 0,4 0,6"},
    {"one-column-bishop-inside", 7, "02", "2,0 0,0 4,0 6,0"},
    {"one-best-order-of-3", 7, "06", "0,2 3,3 4,6 5,1"},
    {"stray-in-the-middle", 7, "2", "6,6 0,2 1,5 3,2 4,4 5,1"},
    {"stray-3rd-or-8th", 7, "03", "6,1 0,1 0,5 1,3 2,1 2,5 3,0 3,4 4,3 5,6 6,3"},
    {"one-diagonal-short-end-first", 8, "0123", "3,3 0,0 4,4 7,7"},
    {"one-best-order-of-4", 8, "035", "3,7 0,0 2,4 6,0 7,5"},
    {"stray-4th-or-7th", 8, "03", "3,3 0,0 0,6 1,3 2,5 3,7 4,0 5,5 6,2 7,1 7,7"},
    {"one-line-bishop-beside", 9, "05", "3,3 0,0 0,4 0,8"},
    {"long-route", 9, "0", "2,2 0,0 0,4 0,8 4,0 4,8 8,0 8,4 8,8"},
    {"stray-5th-or-6th", 9, "03", "0,7 1,0 1,4 2,7 3,2 4,4 5,8 6,1 7,4 8,3 8,7"},
    {"two-digit-size", 10, "0", "9,0 0,9 9,8"},
    {"one-best-order-of-5", 11, "016", "0,8 3,5 4,10 5,5 7,1 10,10"},
    {"same-digits-joined", 12, "0", "0,10 1,11 11,1"},
    {"one-best-order-of-6", 12, "0356", "4,2 0,2 2,10 6,2 7,1 7,3 11,1"},
    {"stray-ten-along-from-next-line", 13, "04", "0,0 0,12 1,2"},
    {"one-best-order-of-7", 14, "027", "4,8 0,2 0,4 2,8 3,7 5,13 6,10 11,11"},
    {"one-best-order-of-10", 15, "0347", "8,6 0,0 1,11 6,2 7,3 8,8 9,5 10,12 11,1 11,7 14,0"},
    {"one-row-nearest-loses", 17, "02", "8,4 8,0 8,6 8,16"},
    {"one-column-nearest-loses", 17, "01", "4,8 0,8 6,8 16,8"},
    {"one-best-order-of-8", 17, "036", "6,2 2,6 6,10 9,3 9,5 11,3 12,8 14,0 15,15"},
    {"one-best-order-of-6", 19, "14", "9,7 1,17 2,2 15,9 16,6 16,10 18,12"},
    {"one-best-order-of-9", 20, "05", "3,9 1,5 2,18 4,10 8,8 11,11 12,12 13,3 14,16 17,17"},
    {"one-best-order-of-7", 21, "15", "12,14 0,18 3,1 3,13 7,9 7,13 8,10 19,15"},
    {"one-best-order-of-10", 22, "16", "10,6 0,12 3,17 7,7 10,12 12,4 12,6 12,20 18,2 19,21 20,0"},
    {"twenty-along-from-line-after-next", 23, "04", "0,22 0,20 2,0"},
    {"one-best-order-of-9", 23, "36", "8,16 4,2 6,12 7,21 11,5 12,10 13,7 16,0 16,4 22,10"},
    {"one-best-order-of-8", 24, "24", "15,15 1,13 2,6 5,11 8,10 15,11 16,2 17,21 20,0"},
    {"ten-in-one-line", 24, "04", "23,7 23,1 23,3 23,5 23,9 23,11 23,13 23,15 23,17 23,19 23,23"},
    {"far-enemy-first", 25, "05", "12,6 12,0 11,9 12,8 12,10 13,9 11,11 12,24"},
    {"reading-order-or-its-reverse", 25, "03",
     "0,0 1,3 3,7 5,11 8,14 12,16 15,19 18,20 20,22 22,24 24,22"},
    {"one-best-order-of-10", 25, "25", "10,6 0,6 4,10 9,9 9,11 9,17 11,13 14,8 15,15 18,22 22,4"},
    {"32-along-from-line-after-next", 33, "0", "20,16 0,32 2,0"},
    {"far-enemy-first", 41, "24",
     "20,8 20,0 19,11 19,13 20,10 20,12 20,14 21,11 21,13 19,15 20,40"},
    {"stray-fifty-along", 51, "0", "50,50 0,50 1,0"},
    {"far-enemy-second", 61, "7", "0,8 2,8 14,0 8,12 9,13 10,14 9,15 8,16 9,17 10,18 10,60"},
    {"64-along-from-line-after-next", 65, "0", "40,32 0,64 2,0"},
    {"sixty-four-apart", 65, "0", "0,0 0,64 64,0 64,64"},
    {"corner-to-corner", 99, "0", "0,0 98,98"},
    {"stray-sixty-four-along", 99, "0", "98,98 0,64 1,0"},
    {"no-enemies", 100, "0", "99,99"},
    {"corner-to-corner", 100, "0123", "0,0 99,99"},
    {"along-an-edge", 100, "1256", "0,0 0,98"},
    {"stray-ninety-nine-along", 100, "0", "1,98 0,99 1,0 2,99"},
    {"stray-in-far-corner", 100, "0123", "1,0 0,1 50,49 99,99"},
    {"long-route", 100, "0", "50,50 0,0 0,98 99,1 99,99"},
    {"stray-last-on-largest-board", 100, "0",
     "48,51 0,99 7,30 33,80 51,2 64,65 80,11 98,1 98,99 99,0 99,97"},
    {"one-best-order-of-10", 100, "07",
     "1,67 3,97 6,36 9,53 31,67 35,57 36,48 52,58 71,97 89,77 92,90"},
    {"long-route", 100, "03", "22,54 0,0 0,50 0,98 52,0 52,34 53,63 53,99 99,1 99,53 99,99"},

    /* The order: each breaks a rule that sounds true of every best route. */
    {"enemy-between-two-on-a-diagonal", 5, "05", "0,1 0,3 2,1 2,3 3,0 4,1"},
    {"farthest-pair-in-one-leg", 6, "06", "0,5 0,1 1,4 2,5 5,4"},
    {"closest-pair-apart", 7, "05", "2,0 0,4 3,1 3,3 6,2"},
    {"closest-pair-apart", 6, "0", "5,1 0,0 1,1 1,5 2,2 3,1 3,3 4,0 4,2 4,4 5,3"},
    {"nearest-enemy-last", 9, "0", "4,0 0,4 1,5 2,4 3,5 4,4 4,6 5,5 6,4 7,5 8,4"},
    {"farthest-pair-in-one-leg", 11, "0", "4,2 0,10 3,1 3,9 4,0 4,10 5,1 6,2 6,10 7,1 10,0"},

    /* The order: a beam search drops the best route early. Call a set of captures with its last
     * enemy a state. These came from moving one piece at a time, starting from clusters, to raise
     * the number of states that are cheaper than every best route's after 4, 5 or 6 captures. On
     * the last five that is over 97% of all states. */
    {"best-route-starts-badly", 100, "0",
     "75,46 26,31 46,87 57,18 82,31 85,52 88,49 89,48 92,51 95,56 98,83"},
    {"best-route-starts-badly", 25, "0",
     "9,9 3,1 17,1 15,13 16,18 19,15 14,14 13,15 16,12 16,20 1,17"},
    {"best-route-starts-badly", 25, "5",
     "7,9 17,15 19,15 15,17 24,20 18,14 20,16 18,0 0,0 0,18 16,22"},
    {"best-route-starts-badly", 50, "0",
     "29,17 9,31 9,29 9,27 31,45 0,32 16,4 10,28 23,25 8,26 43,17"},
    {"best-route-starts-badly", 100, "3",
     "60,54 82,24 76,20 81,27 12,96 76,86 85,31 10,38 82,26 96,0 81,23"},
    {"best-route-starts-badly", 100, "0",
     "69,25 72,90 56,60 80,98 1,67 76,94 65,95 91,49 74,92 76,2 30,6"},

    /* A map of states under one key, such as "" + place + mask or place * 1000 + mask, in which two
     * states can meet. tests/flawed/keys.c has such solutions. Each board came from moving one
     * piece at a time, to fail as many as possible of those that the boards so far had passed. */
    {"two-states-one-key", 6, "0", "3,5 0,0 0,2 1,1 1,3 1,5 2,0 3,1 3,3 4,0 5,5"},
    {"two-states-one-key", 7, "0", "4,4 0,0 1,3 2,6 3,3 3,5 4,2 5,1 6,6"},
    {"two-states-one-key", 10, "0", "7,4 0,3 0,5 2,9 3,0 4,3 4,5 6,9 7,0 7,6 9,2"},
    {"two-states-one-key", 35, "0", "30,13 0,1 0,7 0,11 0,17 1,32 11,10 29,0 32,23"},
    {"two-states-one-key", 59, "0", "14,29 0,1 0,11 0,23 1,54 2,31 4,43 11,0 33,54"},
    {"two-states-one-key", 70, "0", "28,35 0,1 0,11 3,46 10,1 11,2 20,49 39,42 63,32"},
    {"two-states-one-key", 90, "0", "49,24 0,17 1,0 11,0 11,6 22,1 51,56 67,24 75,0"},
    {"two-states-one-key", 97, "0", "42,41 0,1 0,11 4,87 40,11 42,23 48,7 84,45 94,51"},
    {"two-states-one-key", 99, "0", "25,44 2,51 5,8 5,50 14,69 21,88 37,8 55,0 63,18"},
    {"two-states-one-key", 100, "0", "30,6 1,5 1,53 5,59 10,46 11,53 15,31 21,5 51,5"},
    {"two-states-one-key", 100, "0",
     "44,26 0,98 4,30 4,58 4,60 24,58 44,58 44,60 58,50 83,79 86,52"},
    {"two-states-one-key", 100, "0", "63,42 3,24 4,5 4,65 27,34 27,52 28,7 54,65 85,16"},
    {"two-states-one-key", 100, "0", "77,45 1,31 9,7 15,65 24,30 25,79 51,31 67,71 97,57"},
    {"two-states-one-key", 100, "0",
     "83,77 2,20 4,96 43,87 47,99 48,0 54,4 70,14 80,46 92,88 99,7"},
    {"two-states-one-key", 100, "0",
     "57,91 0,14 0,20 1,99 2,0 41,53 44,52 70,48 80,90 82,94 89,49"},

    /* Reading: a map of enemies under a hash such as 31 * row + col. The far enemy has the same key
     * as one of the others, for each of the factors 17, 31, 33, 37, 99 and 32. The four forms put
     * the factor on the row or on the column, and that enemy first or last. */
    {"two-enemies-one-hash", 100, "0347", "3,0 0,99 1,82 1,68 1,66 1,62 1,0 2,35"},
};

static void lay_out(const Design *design, int symmetry, BishopBoard *board) {
    *board = (BishopBoard){.size = design->size, .bishop = GRID_NOWHERE};
    for (const char *rest = design->pieces; *rest != '\0';) {
        char *end = NULL;
        const int row = (int)strtol(rest, &end, 10);
        const int col = (int)strtol(end + 1, &end, 10);
        const Square square = symmetry_turn((Square){row, col}, design->size, symmetry);
        assert(grid_contains(board->size, square));
        if (rest == design->pieces)
            board->bishop = square;
        else
            bishop_add_enemy(board, square);
        rest = end;
    }
}

static int board_count(const Design *design) {
    return (int)strlen(design->symmetries);
}

int design_board_count(void) {
    int count = 0;
    for (size_t i = 0; i < LENGTH(designs); i++)
        count += board_count(&designs[i]);
    return count;
}

const char *design_board(int index, BishopBoard *board) {
    const Design *design = designs;
    for (; index >= board_count(design); design++)
        index -= board_count(design);
    lay_out(design, design->symmetries[index] - '0', board);
    return design->purpose;
}
