#include "grid.h"

#include <assert.h>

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

static int *mark_of(const GridSearch *search, Square square) {
    return &search->marks[square.row * search->size + square.col];
}

static Square queued(const GridSearch *search, int index) {
    return (Square){search->queue[index][0], search->queue[index][1]};
}

static void reach(GridSearch *search, Square square, int mark) {
    *mark_of(search, square) = mark;
    search->queue[search->reached][0] = (uint16_t)square.row;
    search->queue[search->reached][1] = (uint16_t)square.col;
    search->reached++;
}

int grid_search(GridSearch *search, int size, const MoveSet *moves, Square from, Square to) {
    assert(size <= search->max_size && grid_contains(size, from));
    /* The queue lists every mark of the previous search, so only those need clearing. */
    while (search->reached > 0)
        *mark_of(search, queued(search, --search->reached)) = 0;
    search->size = size;

    reach(search, from, 1);
    for (int head = 0; head < search->reached; head++) {
        const Square here = queued(search, head);
        if (grid_same(here, to))
            break;
        const int mark = *mark_of(search, here) + 1;
        for (int i = 0; i < moves->count; i++) {
            const Square next = grid_add(here, moves->offsets[i]);
            if (grid_contains(size, next) && *mark_of(search, next) == 0)
                reach(search, next, mark);
        }
    }
    return grid_distance(search, to);
}

int grid_distance(const GridSearch *search, Square square) {
    return grid_contains(search->size, square) ? *mark_of(search, square) - 1 : GRID_UNREACHED;
}

int *grid_search_finish(GridSearch *search) {
    int *const distances = search->marks;
    for (int i = 0; i < search->size * search->size; i++)
        distances[i]--;
    search->marks = NULL;
    grid_search_free(search);
    return distances;
}

void grid_path(const GridSearch *search, const MoveSet *moves, Square to, Square *path) {
    int distance = grid_distance(search, to);
    assert(distance != GRID_UNREACHED);
    path[distance] = to;
    /* Moves can be undone, so the square that this one was reached from is among its neighbours. */
    for (; distance > 0; distance--) {
        for (int i = 0; i < moves->count; i++) {
            const Square before = grid_add(path[distance], moves->offsets[i]);
            if (grid_distance(search, before) == distance - 1)
                path[distance - 1] = before;
        }
    }
}
