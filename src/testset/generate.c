/* C leaves the order of evaluation inside an expression open, so no two draws share one unless
 * &&, || or ?: orders them. */
#include "testset/generate.h"

#include <limits.h>
#include <stdbool.h>

#include "base.h"
#include "grid.h"

static bool one_in(Random *random, int times) {
    return random_below(random, times) == 0;
}

static int between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

static int squares_of_colour(int size, int colour) {
    return (size * size + 1 - colour) / 2;
}

/* Mostly small boards: there the edges matter, and a failure is easy to read. */
static int choose_size(Random *random) {
    static const int bands[][2] = {
        {1, 2}, {2, 4},  {3, 5},   {4, 7},   {5, 8},
        {6, 9}, {8, 15}, {10, 30}, {31, 98}, {BISHOP_JUDGE_MAX_SIZE - 1, BISHOP_JUDGE_MAX_SIZE},
    };
    const int *const band = bands[random_below(random, (int)LENGTH(bands))];
    return between(random, band[0], band[1]);
}

static int choose_enemies(Random *random, int room) {
    const int most = min_int(room, BISHOP_JUDGE_MAX_ENEMIES);
    if (most == 0 || one_in(random, 16))
        return 0;
    return one_in(random, 3) ? most : between(random, 1, most);
}

static Square any_square(Random *random, int size) {
    const int cell = random_below(random, size * size);
    return (Square){cell / size, cell % size};
}

static Square choose_bishop(Random *random, int size) {
    if (!one_in(random, 5))
        return any_square(random, size);
    const Square corner = any_square(random, 2);
    return (Square){corner.row * (size - 1), corner.col * (size - 1)};
}

/* Puts an enemy on a square, if that is on the board, has this colour, and is vacant. */
static void try_enemy(BishopBoard *board, Square square, int colour) {
    const Enemies *const placed = &board->on_colour[colour];
    bool vacant = grid_contains(board->size, square) && grid_colour(square) == colour &&
                  !grid_same(square, board->bishop);
    for (int i = 0; vacant && i < placed->count; i++)
        vacant = !grid_same(square, placed->squares[i]);
    if (vacant)
        bishop_add_enemy(board, square);
}

static void scatter_enemies(Random *random, BishopBoard *board, int colour, int count) {
    while (board->on_colour[colour].count < count)
        try_enemy(board, any_square(random, board->size), colour);
}

void generate_board(Recipe recipe, BishopBoard *board) {
    Random random = {recipe.seed};
    int size = recipe.size;
    if (size == RECIPE_ANY) {
        for (size = choose_size(&random); squares_of_colour(size, 1) <= recipe.enemies;)
            size++;
    }
    *board = (BishopBoard){.size = size, .bishop = choose_bishop(&random, size)};
    const int colour = grid_colour(board->bishop);
    const int room = squares_of_colour(size, colour) - 1;
    const int other_room = squares_of_colour(size, 1 - colour);

    /* Most boards are capturable. Of the rest, most have one stray on the other colour. */
    const bool spoiled = one_in(&random, 6);
    const int enemies = recipe.enemies != RECIPE_ANY
                            ? recipe.enemies
                            : choose_enemies(&random, spoiled ? room + other_room : room);
    int strays = 0;
    if (spoiled && enemies > 0)
        strays = one_in(&random, 4) ? between(&random, 1, enemies) : 1;
    strays = max_int(min_int(strays, other_room), enemies - room);

    scatter_enemies(&random, board, colour, enemies - strays);
    scatter_enemies(&random, board, 1 - colour, strays);
}

typedef enum { KIND_SMALL, KIND_SCATTER, KIND_CLUSTERS, KIND_LINES, KIND_COUNT } Kind;

/* A square near the latest piece, or in line with it. */
static Square next_square(Random *random, Kind kind, int size, Square latest, Square direction) {
    enum { CLUSTER_REACH = 4 };
    if (kind == KIND_CLUSTERS) {
        const Square offset = any_square(random, 2 * CLUSTER_REACH + 1);
        return grid_add(latest, (Square){offset.row - CLUSTER_REACH, offset.col - CLUSTER_REACH});
    }
    const int steps = between(random, -size, size);
    return grid_add(latest, (Square){steps * direction.row, steps * direction.col});
}

const char *generate_series_board(uint64_t seed, int number, BishopBoard *board) {
    static const char *const names[KIND_COUNT] = {"small", "scatter", "clusters", "lines"};
    static const Square directions[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    Random random = {seed};
    random.state = (uint64_t)random_below(&random, INT_MAX) << 32 | (uint64_t)number;
    const Kind kind = (Kind)(number % KIND_COUNT);
    const int largest = one_in(&random, 2) ? 25 : BISHOP_JUDGE_MAX_SIZE;
    const int size = kind == KIND_SMALL ? between(&random, 5, 9) : between(&random, 8, largest);
    /* At first few boards are full, so that a slow brute force finishes. */
    const bool quick = number <= SERIES_QUICK_CASES;
    int enemies = between(&random, kind == KIND_LINES ? 2 : 4, quick ? 8 : 9);
    if (one_in(&random, quick ? 12 : 3))
        enemies = BISHOP_JUDGE_MAX_ENEMIES;
    if (kind == KIND_SMALL)
        enemies = between(&random, 4, 5);

    if (kind == KIND_SMALL || kind == KIND_SCATTER) {
        generate_board((Recipe){random.state, size, enemies}, board);
        return names[kind];
    }
    const Square direction = directions[random_below(&random, (int)LENGTH(directions))];
    *board = (BishopBoard){.size = size, .bishop = any_square(&random, size)};
    Square latest = one_in(&random, 2) ? board->bishop : any_square(&random, size);
    const int fresh_once_in = one_in(&random, 3) ? 100 : 6; /* a new cluster or line begins */
    for (int count = 0; count < enemies; count = bishop_enemy_count(board)) {
        if (count > 0)
            latest = bishop_enemy(board, count - 1);
        const Square square = one_in(&random, fresh_once_in)
                                  ? any_square(&random, size)
                                  : next_square(&random, kind, size, latest, direction);
        try_enemy(board, square, grid_colour(board->bishop));
    }
    return names[kind];
}
