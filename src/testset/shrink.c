/* Every variant is simpler than its board, so shrinking ends: it has fewer enemies, or else a
 * smaller size, or else pieces that stand closer together. The boldest variants come first, as
 * each costs a run of the user's program. */
#include "testset/shrink.h"

#include <assert.h>
#include <stdlib.h>

#include "base.h"
#include "grid.h"

#define MAX_PIECES (1 + SHRINK_MAX_ENEMIES)
#define LONGEST_MOVE 32 /* squares; shorter moves are its halves */
#define SIZE_STEPS 8    /* each size to try is larger than the last by one such part of it */

typedef struct {
    int size, count;
    Square at[MAX_PIECES]; /* the bishop first */
} Pieces;

typedef struct {
    VariantResult (*try_variant)(void *context, const BishopBoard *variant);
    void *context;
    Pieces failing;
    int offered, to_skip; /* variants of `failing` so far, and how many of them go untried */
    VariantResult result; /* of the latest try; no more follow unless it passed */
} Shrinker;

static void offer(Shrinker *shrinker, const Pieces *variant) {
    if (shrinker->result != VARIANT_PASSES)
        return;
    for (int i = 0; i < variant->count; i++) {
        if (!grid_contains(variant->size, variant->at[i]))
            return;
        for (int j = 0; j < i; j++) {
            if (grid_same(variant->at[i], variant->at[j]))
                return;
        }
    }
    if (shrinker->offered++ < shrinker->to_skip)
        return;
    BishopBoard board = {.size = variant->size, .bishop = variant->at[0]};
    for (int i = 1; i < variant->count; i++)
        bishop_add_enemy(&board, variant->at[i]);
    shrinker->result = shrinker->try_variant(shrinker->context, &board);
    if (shrinker->result == VARIANT_FAILS)
        shrinker->failing = *variant;
}

/* The sum of the row and column gaps between all pieces. */
static int spread(const Pieces *pieces) {
    int sum = 0;
    for (int i = 0; i < pieces->count; i++) {
        for (int j = 0; j < i; j++) {
            sum += abs(pieces->at[i].row - pieces->at[j].row);
            sum += abs(pieces->at[i].col - pieces->at[j].col);
        }
    }
    return sum;
}

static void drop_enemies(Shrinker *shrinker, const Pieces *pieces) {
    for (int i = 1; i < pieces->count; i++) {
        Pieces variant = *pieces;
        variant.count--;
        variant.at[i] = variant.at[variant.count];
        offer(shrinker, &variant);
    }
}

/* Cuts away empty margins: wholly, or but for one line, which may keep a colour or a parity. */
static void crop(Shrinker *shrinker, const Pieces *pieces) {
    static const Square margins[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
    Square least = pieces->at[0];
    for (int i = 1; i < pieces->count; i++) {
        least.row = min_int(least.row, pieces->at[i].row);
        least.col = min_int(least.col, pieces->at[i].col);
    }
    for (size_t m = 0; m < LENGTH(margins); m++) {
        const Square shift = {margins[m].row - least.row, margins[m].col - least.col};
        Pieces variant = {.count = pieces->count};
        for (int i = 0; i < pieces->count; i++) {
            variant.at[i] = grid_add(pieces->at[i], shift);
            variant.size = max_int(variant.size, 1 + max_int(variant.at[i].row, variant.at[i].col));
        }
        for (int spare = 0; spare <= 1 && variant.size < pieces->size; spare++, variant.size++)
            offer(shrinker, &variant);
    }
}

/* Keeps each piece's place in proportion, and whether it has the bishop's colour. */
static void scale(Shrinker *shrinker, const Pieces *pieces, int size) {
    const int old_last = pieces->size - 1, last = size - 1;
    Pieces variant = {.size = size, .count = pieces->count};
    for (int i = 0; i < pieces->count; i++) {
        Square *const square = &variant.at[i];
        square->row = (pieces->at[i].row * last + old_last / 2) / old_last;
        square->col = (pieces->at[i].col * last + old_last / 2) / old_last;
        const bool was_reachable = grid_colour(pieces->at[i]) == grid_colour(pieces->at[0]);
        const bool is_reachable = grid_colour(*square) == grid_colour(variant.at[0]);
        if (is_reachable != was_reachable)
            square->col += square->col < last ? 1 : -1;
    }
    offer(shrinker, &variant);
}

/* The sizes that `scale` tries are far apart. This closes in on the least one that fails. */
static void cut_edge(Shrinker *shrinker, const Pieces *pieces) {
    for (int gap = pieces->size / SIZE_STEPS; gap >= 1; gap /= 2) {
        Pieces variant = *pieces;
        variant.size -= gap;
        offer(shrinker, &variant);
        scale(shrinker, pieces, variant.size);
    }
}

static void move_pieces(Shrinker *shrinker, const Pieces *pieces, Leap leap) {
    const MoveSet moves = grid_moves(leap);
    for (int i = 0; i < pieces->count; i++) {
        for (int m = 0; m < moves.count; m++) {
            Pieces variant = *pieces;
            variant.at[i] = grid_add(pieces->at[i], moves.offsets[m]);
            if (shrinker->result == VARIANT_PASSES && spread(&variant) < spread(pieces))
                offer(shrinker, &variant);
        }
    }
}

static void offer_variants(Shrinker *shrinker) {
    const Pieces pieces = shrinker->failing;
    drop_enemies(shrinker, &pieces);
    crop(shrinker, &pieces);
    for (int size = 2; size < pieces.size; size += 1 + size / SIZE_STEPS)
        scale(shrinker, &pieces, size);
    cut_edge(shrinker, &pieces);
    for (int length = LONGEST_MOVE; length >= 2; length /= 2) {
        /* Both keep the colours. */
        move_pieces(shrinker, &pieces, (Leap){0, length});
        move_pieces(shrinker, &pieces, (Leap){length / 2, length / 2});
    }
}

bool shrink_board(const BishopBoard *board,
                  VariantResult (*try_variant)(void *context, const BishopBoard *variant),
                  void *context) {
    const int count = 1 + bishop_enemy_count(board);
    assert(count <= MAX_PIECES);
    Shrinker shrinker = {.try_variant = try_variant,
                         .context = context,
                         .failing = {.size = board->size, .count = count, .at = {board->bishop}}};
    for (int i = 1; i < count; i++)
        shrinker.failing.at[i] = bishop_enemy(board, i - 1);

    /* After a success it goes on from the same place, as the earlier kinds of variant have just
     * passed. They get their turn again at the end. */
    while (shrinker.result != VARIANT_UNTRIED) {
        shrinker.offered = 0;
        shrinker.result = VARIANT_PASSES;
        offer_variants(&shrinker);
        if (shrinker.result == VARIANT_PASSES && shrinker.to_skip == 0)
            return true;
        shrinker.to_skip = shrinker.result == VARIANT_FAILS ? shrinker.offered - 1 : 0;
    }
    return false;
}
