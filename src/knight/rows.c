#include <stdbool.h>

#include "base.h"
#include "knight.h"
#include "knight/shortcut.h"

#define LEAST_SHARED_SIZE 64 /* a smaller table is done about as soon as a thread has started */

int rows_next(RowQueue *queue, int done) {
    const int n = queue->table->trip.size;
    if (queue->workers.count > 1)
        queue->workers.lock(true);
    if (done != 0 && !queue->stopped) {
        queue->pairs_done += n - done;
        queue->stopped = observer_says_stop(queue->observer, queue->pairs_done, queue->pairs);
    }
    const int next = queue->stopped || queue->rows_taken == n - 1 ? 0 : ++queue->rows_taken;
    if (queue->workers.count > 1)
        queue->workers.lock(false);
    return next;
}

bool rows_share(KnightTable *table, Workers workers, Observer observer, void (*work)(void *queue)) {
    const int n = table->trip.size;
    RowQueue queue = {
        .table = table, .workers = workers, .observer = observer, .pairs = n * (n - 1) / 2};
    if (workers.count > 1 && n >= LEAST_SHARED_SIZE)
        workers.run(workers.count, work, &queue);
    if (queue.rows_taken == 0) /* also if each worker lacked the memory that the others held */
        work(&queue);
    return queue.pairs_done == queue.pairs;
}
