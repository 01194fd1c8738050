#include "knight/rows.h"

#include <stdlib.h>

#include "knight/line.h"

#define LEAST_SHARED_SIZE 64 /* a smaller table is done about as soon as a thread has started */

/* A band is some rows that a worker takes at once. In a wide one, more knights share their cells.
 * But the first half of the rows takes nearly all the time, and each worker needs several bands of
 * that. */
#define BANDS_FOR_A_WORKER 16

/* What the workers share. Row a holds the pairs with b >= a. */
typedef struct {
    KnightTable *table;
    Workers workers;
    Observer observer;
    PairFiller *fill;
    int band_rows;
    int rows_taken, pairs_done, pairs;
    bool stopped;
} RowQueue;

typedef struct {
    int first, last; /* rows; there are none if first > last */
} Band;

/* Notes that so many more pairs are done, and takes the next band. The first rows are quick, so
 * they come last, and all workers end at about the same time. */
static Band take_band(RowQueue *queue, int done) {
    if (queue->workers.count > 1)
        queue->workers.lock(true);
    if (done > 0 && !queue->stopped) {
        queue->pairs_done += done;
        queue->stopped = observer_says_stop(queue->observer, queue->pairs_done, queue->pairs);
    }
    const int rows_left = queue->table->trip.size - 1 - queue->rows_taken;
    const int rows = queue->stopped ? 0 : min_int(queue->band_rows, rows_left);
    const Band band = {rows_left - rows + 1, rows_left};
    queue->rows_taken += rows;
    if (queue->workers.count > 1)
        queue->workers.lock(false);
    return band;
}

/* A knight that may need cells, and waits for the others of its kind. */
typedef struct {
    Leap leap;
    int kind;
} Waiting;

static int by_kind(const void *x, const void *y) {
    return ((const Waiting *)x)->kind - ((const Waiting *)y)->kind;
}

/* The maze keeps its cells only while the corridors stay the same. So the knights that may need it
 * come last, kind by kind. Gives the number of pairs. */
static int fill_band(const RowQueue *queue, Band band, Workspace *space, Waiting *waiting) {
    const int n = queue->table->trip.size;
    int pairs = 0, count = 0;
    for (int a = band.first; a <= band.last; a++) {
        for (int b = a; b < n; b++) {
            const Line line = {n - 1, {a, b}};
            if (line_has_cells(&line))
                waiting[count++] = (Waiting){{a, b}, maze_kind(&line)};
            else
                queue->fill(queue->table, (Leap){a, b}, space);
        }
        pairs += n - a;
    }
    qsort(waiting, (size_t)count, sizeof *waiting, by_kind);
    for (int i = 0; i < count; i++)
        queue->fill(queue->table, waiting[i].leap, space);
    return pairs;
}

static bool make_workspace(Workspace *space, Trip trip) {
    if (!knight_is_corner_trip(trip))
        return meet_init(&space->meeting, trip.size);
    space->maze = maze_new(trip.size - 1);
    return space->maze != NULL && grid_search_init(&space->search, trip.size);
}

static void free_workspace(Workspace *space) {
    meet_free(&space->meeting);
    maze_free(space->maze);
    grid_search_free(&space->search);
}

/* A worker without memory takes no rows, and leaves them to the others. */
static void work(void *shared) {
    RowQueue *const queue = shared;
    const Trip trip = queue->table->trip;
    Workspace space = {0};
    Waiting *const waiting = calloc((size_t)queue->band_rows * (size_t)trip.size, sizeof *waiting);
    if (waiting != NULL && make_workspace(&space, trip)) {
        Band band = take_band(queue, 0);
        while (band.first <= band.last)
            band = take_band(queue, fill_band(queue, band, &space, waiting));
    }
    free_workspace(&space);
    free(waiting);
}

bool rows_share(KnightTable *table, Workers workers, Observer observer, PairFiller *fill) {
    const int n = table->trip.size, bands = BANDS_FOR_A_WORKER * max_int(workers.count, 1);
    RowQueue queue = {.table = table,
                      .workers = workers,
                      .observer = observer,
                      .fill = fill,
                      .band_rows = max_int(n / bands, 1),
                      .pairs = n * (n - 1) / 2};
    if (workers.count > 1 && n >= LEAST_SHARED_SIZE)
        workers.run(workers.count, work, &queue);
    if (queue.rows_taken == 0) /* also if each worker lacked the memory that the others held */
        work(&queue);
    return queue.pairs_done == queue.pairs;
}
