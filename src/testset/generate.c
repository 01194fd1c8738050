/* C leaves the order of evaluation inside an expression open, so no two draws share one unless
 * &&, || or ?: orders them. */
#include "testset/generate.h"

#include "base/macros.h"
#include "base/random.h"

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

static void scatter_enemies(Random *random, BishopBoard *board, int colour, int count) {
    const Enemies *const placed = &board->on_colour[colour];
    while (placed->count < count) {
        const Square square = any_square(random, board->size);
        bool vacant = grid_colour(square) == colour && !grid_same(square, board->bishop);
        for (int i = 0; vacant && i < placed->count; i++)
            vacant = !grid_same(square, placed->squares[i]);
        if (vacant)
            bishop_add_enemy(board, square);
    }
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

void generate_series_board(uint64_t seed, int index, int count, BishopBoard *board) {
    enum { LEAST_SIZE = 6, LEAST_ENEMIES = 4, QUICK_ENEMIES = 8, FULL_ONCE_IN = 10 };
    /* The size rises with the square of the index, so half of the boards are under 30. */
    const int64_t percent = 100 * ((int64_t)index + 1) / count;
    const int growth = (int)((BISHOP_JUDGE_MAX_SIZE - LEAST_SIZE) * percent * percent / 10000);

    Random series = {seed};
    Random random = {(uint64_t)random_below(&series, INT_MAX) << 32 | (uint64_t)index};
    /* Few boards are full, so that a slow brute force finishes. */
    const int most = one_in(&random, FULL_ONCE_IN) ? BISHOP_JUDGE_MAX_ENEMIES : QUICK_ENEMIES;
    const int enemies = between(&random, LEAST_ENEMIES, most);
    generate_board((Recipe){random.state, LEAST_SIZE + growth, enemies}, board);
}
