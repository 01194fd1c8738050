#include "grid.h"

#include <assert.h>
#include <string.h>

static void add_offset(MoveSet *moves, Square offset) {
    for (int i = 0; i < moves->count; i++) {
        if (grid_same(moves->offsets[i], offset))
            return;
    }
    moves->offsets[moves->count++] = offset;
}

MoveSet grid_moves(Leap leap) {
    MoveSet moves = {0};
    for (int down = 1; down >= -1; down -= 2) {
        for (int right = 1; right >= -1; right -= 2) {
            add_offset(&moves, (Square){down * leap.a, right * leap.b});
            add_offset(&moves, (Square){down * leap.b, right * leap.a});
        }
    }
    return moves;
}

bool grid_search_init(GridSearch *search, int max_size) {
    const size_t squares = (size_t)max_size * (size_t)max_size;
    *search = (GridSearch){.max_size = max_size,
                           .marks = calloc(squares, sizeof *search->marks),
                           .queue = calloc(squares, sizeof *search->queue)};
    if (search->marks != NULL && search->queue != NULL)
        return true;
    grid_search_free(search);
    return false;
}

void grid_search_free(GridSearch *search) {
    free(search->marks);
    free(search->queue);
    *search = (GridSearch){0};
}

static uint8_t *mark_of(const GridSearch *search, Square square) {
    return &search->marks[square.row * search->size + square.col];
}

/* A mark need not hold the whole distance. The distances of two neighbours differ by at most 1, so
 * three marks are enough to find the way back. That makes a large board fit into far less memory.
 */
static uint8_t mark_for(int distance) {
    return (uint8_t)(1 + distance % 3);
}

/* Round 0 reaches only the start. */
static void first_round(GridSearch *search, int size, Square from) {
    assert(size <= search->max_size && grid_contains(size, from));
    memset(search->marks, 0, (size_t)search->size * (size_t)search->size); /* the last search's */
    search->size = size;
    search->round = 0;
    search->count = search->reached = 1;
    search->queue[0] = from;
    *mark_of(search, from) = mark_for(0);
}

/* Finds the new squares that are one move from those in the queue. They then take their place. It
 * takes one move at a time, so that the processor can guess where that leaves the board. */
static void next_round(GridSearch *search, const MoveSet *moves) {
    const GridSearch old = *search;
    const uint8_t mark = mark_for(old.round + 1);
    Square *const found = &old.queue[old.count];
    int count = 0;
    for (int move = 0; move < moves->count; move++) {
        const Square offset = moves->offsets[move];
        for (int i = 0; i < old.count; i++) {
            const Square next = grid_add(old.queue[i], offset);
            if (grid_contains(old.size, next) && *mark_of(&old, next) == 0) {
                *mark_of(&old, next) = mark;
                found[count++] = next;
            }
        }
    }
    memmove(search->queue, found, (size_t)count * sizeof *found);
    search->round++;
    search->count = count;
    search->reached += count;
}

int grid_search(GridSearch *search, int size, const MoveSet *moves, Square from, Square to) {
    assert(grid_contains(size, to));
    for (first_round(search, size, from); search->count > 0; next_round(search, moves)) {
        if (*mark_of(search, to) != 0)
            return search->round;
    }
    return GRID_UNREACHED;
}

void grid_map(GridSearch *search, int size, const MoveSet *moves, Square from, int *distances) {
    for (int i = 0; i < size * size; i++)
        distances[i] = GRID_UNREACHED;
    for (first_round(search, size, from); search->count > 0; next_round(search, moves)) {
        for (int i = 0; i < search->count; i++)
            distances[search->queue[i].row * size + search->queue[i].col] = search->round;
    }
}

void grid_path(const GridSearch *search, const MoveSet *moves, Square to, Square *path) {
    path[search->round] = to;
    /* Moves can be undone, so the square that this one was reached from is among its neighbours. */
    for (int distance = search->round; distance > 0; distance--) {
        for (int i = 0; i < moves->count; i++) {
            const Square before = grid_add(path[distance], moves->offsets[i]);
            if (grid_contains(search->size, before) &&
                *mark_of(search, before) == mark_for(distance - 1))
                path[distance - 1] = before;
        }
    }
}
