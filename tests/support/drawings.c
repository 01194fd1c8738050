#include "support/drawings.h"

#define FRAME 12 /* the last row and column of a drawing's own squares */
#define MAX_STROKES 12

typedef struct {
    int from_row, from_col, to_row, to_col;
} Stroke;

/* clang-format off */
#define BOX {0, 0, 0, 12}, {0, 12, 12, 12}, {12, 12, 12, 0}, {12, 0, 0, 0}
#define PLUS {6, 0, 6, 12}, {0, 6, 12, 6}
#define CROSS {0, 0, 12, 12}, {0, 12, 12, 0}

static const struct {
    const char *name;
    Stroke strokes[MAX_STROKES]; /* the unused ones have no length */
} drawings[DRAWING_COUNT] = {
    {"cross", {CROSS}},
    {"asterisk", {PLUS, CROSS}},
    {"letter-k", {{0, 0, 12, 0}, {6, 0, 0, 9}, {6, 0, 12, 9}}},
    {"letter-h", {{0, 0, 12, 0}, {0, 8, 12, 8}, {6, 0, 6, 8}}},
    {"hash", {{4, 0, 4, 12}, {8, 0, 8, 12}, {0, 4, 12, 4}, {0, 8, 12, 8}}},
    {"rows", {{0, 0, 0, 12}, {3, 0, 3, 12}, {6, 0, 6, 12}}},
    {"ladder", {BOX, {3, 0, 3, 12}, {6, 0, 6, 12}, {9, 0, 9, 12}}},
    {"window", {BOX, PLUS}},
    {"envelope", {BOX, CROSS}},
    {"house", {{5, 0, 12, 0}, {12, 0, 12, 12}, {12, 12, 5, 12}, {5, 12, 5, 0}, {5, 0, 0, 6},
               {0, 6, 5, 12}, {5, 12, 12, 0}, {5, 0, 12, 12}}},
    {"star", {{0, 6, 11, 10}, {11, 10, 4, 0}, {4, 0, 4, 12}, {4, 12, 11, 2}, {11, 2, 0, 6}}},
    {"wheel", {{0, 6, 3, 11}, {3, 11, 9, 11}, {9, 11, 12, 6}, {12, 6, 9, 1}, {9, 1, 3, 1},
               {3, 1, 0, 6}, {0, 6, 12, 6}, {3, 11, 9, 1}, {9, 11, 3, 1}}},
};
/* clang-format on */

const char *drawing_name(int drawing) {
    return drawings[drawing].name;
}

/* A coordinate so many parts of the way along a stroke, with the frame stretched to `last`. */
static int part_way(int from, int to, int part, int parts, int last) {
    const int64_t exact = (int64_t)last * (from * parts + (to - from) * part);
    return (int)((exact + FRAME * parts / 2) / ((int64_t)FRAME * parts));
}

/* Lists the squares of a drawing, all on one colour. False if there are more than `most`. */
static bool draw(int drawing, int last, int spacing, int most, Square *squares, int *count) {
    *count = 0;
    for (int i = 0; i < MAX_STROKES; i++) {
        const Stroke s = drawings[drawing].strokes[i];
        const int length = max_int(abs(s.to_row - s.from_row), abs(s.to_col - s.from_col));
        const int parts = max_int(1, length * last / (FRAME * spacing));
        for (int part = 0; length > 0 && part <= parts; part++) {
            Square square = {part_way(s.from_row, s.to_row, part, parts, last),
                             part_way(s.from_col, s.to_col, part, parts, last)};
            square.col += grid_colour(square);
            bool is_new = true;
            for (int j = 0; j < *count; j++)
                is_new = is_new && !grid_same(squares[j], square);
            if (is_new && *count == most)
                return false;
            if (is_new)
                squares[(*count)++] = square;
        }
    }
    return true;
}

void drawing_board(int drawing, int enemies, uint64_t seed, BishopBoard *board) {
    Random random = {seed * DRAWING_COUNT + (uint64_t)drawing};
    const int spacing = 2 + random_below(&random, 4);
    Square squares[BISHOP_MAX_ENEMIES + 1];
    int count = 0, last = enemies * spacing / 2; /* each drawing is two frames long, or more */
    while (!draw(drawing, last, spacing, enemies + 1, squares, &count))
        last -= 1 + last / 100;

    const int bishop = random_below(&random, count);
    *board = (BishopBoard){.size = last + 2, .bishop = squares[bishop]};
    for (int i = 0; i < count; i++) {
        if (i != bishop)
            bishop_add_enemy(board, squares[i]);
    }
}
