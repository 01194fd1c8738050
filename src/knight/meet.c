/* As long as the two waves share no square, the way is longer than their rounds together. So when
 * one more round makes them share a square, it is just that long.
 *
 * Around the board lies a margin that is as wide as the board, and is never free. So no leap needs
 * a check for the edges, and a square is just one number. The rows share their margins (m):
 *
 *     m m m m m m
 *     m m m . . .      A leap off the right edge lands in the
 *     m m m . . .      margin at the start of the next row.
 *     m m m . . .
 *     m m m m m m      (The margins above and below have 3 rows each.)
 */
#include "knight/meet.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int index_of(int size, Square square) {
    return (size + square.row) * 2 * size + size + square.col;
}

static bool make_wave(Wave *wave, int size) {
    const Square past_last_margin = {2 * size, 0};
    wave->is_free = calloc((size_t)index_of(size, past_last_margin), sizeof *wave->is_free);
    wave->queue = calloc((size_t)size * (size_t)size + 1, sizeof *wave->queue);
    return wave->is_free != NULL && wave->queue != NULL;
}

bool meet_init(Meeting *meeting, int size) {
    *meeting = (Meeting){.size = size};
    return make_wave(&meeting->from, size) && make_wave(&meeting->to, size);
}

void meet_free(Meeting *meeting) {
    free(meeting->from.is_free);
    free(meeting->from.queue);
    free(meeting->to.is_free);
    free(meeting->to.queue);
}

static void begin_wave(Wave *wave, int size, Square start) {
    for (int row = 0; row < size; row++)
        memset(&wave->is_free[index_of(size, (Square){row, 0})], 1, (size_t)size);
    wave->queue[0] = index_of(size, start);
    wave->is_free[wave->queue[0]] = 0;
    wave->head = wave->rounds = 0;
    wave->tail = 1;
}

/* One round. Whether a square is free is too hard for the processor to predict, so there is no
 * `if`: each square is written past the end of the queue, and the queue grows only if it was free.
 */
static void spread(Wave *wave, const int steps[GRID_MAX_MOVES]) {
    uint8_t *const is_free = wave->is_free;
    int *const queue = wave->queue;
    const int end = wave->tail;
    int tail = end;
    for (int i = wave->head; i < end; i++) {
        const int here = queue[i];
        for (int move = 0; move < GRID_MAX_MOVES; move++) {
            const int next = here + steps[move];
            queue[tail] = next;
            tail += is_free[next];
            is_free[next] = 0;
        }
    }
    wave->head = end;
    wave->tail = tail;
    wave->rounds++;
}

static bool touches(const Wave *wave, const Wave *other) {
    for (int i = wave->head; i < wave->tail; i++) {
        if (!other->is_free[wave->queue[i]])
            return true;
    }
    return false;
}

static int latest_count(const Wave *wave) {
    return wave->tail - wave->head;
}

int meet_leaps(Meeting *meeting, Square from, Square to, Leap leap) {
    const int size = meeting->size;
    assert(leap.a < size && leap.b < size);
    const MoveSet moves = grid_moves(leap);
    int steps[GRID_MAX_MOVES] = {0}; /* with fewer moves, the others stay on a reached square */
    for (int i = 0; i < moves.count; i++)
        steps[i] = index_of(size, moves.offsets[i]) - index_of(size, (Square){0, 0});

    Wave *wave = &meeting->from, *other = &meeting->to;
    begin_wave(wave, size, from);
    begin_wave(other, size, to);
    while (!touches(wave, other)) {
        if (latest_count(other) < latest_count(wave)) { /* the smaller round is less work */
            Wave *const larger = wave;
            wave = other;
            other = larger;
        }
        if (latest_count(wave) == 0)
            return GRID_UNREACHED;
        spread(wave, steps);
    }
    return wave->rounds + other->rounds;
}
