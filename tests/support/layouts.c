#include "support/layouts.h"

#include "testset/symmetry.h"

const char *const layout_names[LAYOUT_COUNT] = {"uniform", "wide",    "dense",
                                                "cluster", "lattice", "lines"};

/* Bell-shaped around 0, with a standard deviation of about 4. */
static int scatter(Random *random) {
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum += random_below(random, 7) - 3;
    return sum;
}

static Square draw(Layout layout, int size, int enemies, uint64_t seed, Random *random) {
    const int row = random_below(random, size), col = random_below(random, size);
    if (layout == LAYOUT_LATTICE)
        return (Square){row - row % 6, col - col % 6};
    if (layout == LAYOUT_LINES)
        return (Square){(const int[]){10, 30, 50, 90}[row % 4], col};
    if (layout != LAYOUT_CLUSTER)
        return (Square){row, col};
    Random cluster = {seed * 1000 + (uint64_t)random_below(random, 2 + enemies / 20)};
    Square square;
    square.row = 10 + random_below(&cluster, 80) + scatter(random);
    square.col = 10 + random_below(&cluster, 80) + scatter(random);
    return square;
}

void layout_board(Layout layout, int enemies, uint64_t seed, BishopBoard *board) {
    Random random = {(seed * LAYOUT_COUNT + layout) * 1009 + (uint64_t)enemies};
    *board = (BishopBoard){.size = layout == LAYOUT_WIDE ? 1000 : 100, .bishop = GRID_NOWHERE};
    if (layout == LAYOUT_DENSE) {
        for (board->size = 2; board->size * board->size < 6 * (enemies + 1);)
            board->size++;
    }
    const Enemies *const placed = &board->on_colour[0];
    while (grid_same(board->bishop, GRID_NOWHERE)) {
        const Square square = draw(layout, board->size, enemies, seed, &random);
        bool usable = grid_contains(board->size, square) && grid_colour(square) == 0;
        for (int i = 0; usable && i < placed->count; i++)
            usable = !grid_same(placed->squares[i], square);
        if (usable && placed->count < enemies)
            bishop_add_enemy(board, square);
        else if (usable)
            board->bishop = square;
    }
}

void layout_turn(const BishopBoard *board, int symmetry, BishopBoard *turned) {
    const Enemies *const enemies = bishop_reachable(board);
    *turned = (BishopBoard){.size = board->size,
                            .bishop = symmetry_turn(board->bishop, board->size, symmetry)};
    for (int i = enemies->count - 1; i >= 0; i--)
        bishop_add_enemy(turned, symmetry_turn(enemies->squares[i], board->size, symmetry));
}
