#include "cli/answer.h"

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"
#include "bishop.h"
#include "cli/help.h"
#include "cli/progress.h"
#include "cli/read.h"
#include "format/format.h"
#include "grid.h"
#include "input/cases.h"
#include "knight.h"
#include "platform.h"
#include "puzzle/case.h"
#include "puzzle/mode.h"

typedef struct {
    Reading reading;
    Progress progress;
    bool answered; /* at least one case */
    bool unproved; /* at least one answer */
} Answering;

static const Format *format_of(const Answering *answering) {
    return answering->reading.options->format;
}

/* The stream for the next answer. */
static FILE *begin_answer(Answering *answering) {
    if (answering->answered && format_of(answering)->is_prose)
        putc('\n', answering->reading.streams.out);
    answering->answered = true;
    return answering->reading.streams.out;
}

static ExitCode end_answer(const Answering *answering) {
    return text_flush(answering->reading.streams.out, answering->reading.streams.err)
               ? CODE_ANSWERED
               : CODE_FAILED;
}

static ExitCode answer_table(Answering *answering, Trip trip) {
    if (!knight_is_corner_trip(trip) && trip.size > KNIGHT_MAX_OTHER_TABLE_SIZE)
        return REFUSE(&answering->reading,
                      "size %d is past the limit of %d for a table between other squares",
                      trip.size, KNIGHT_MAX_OTHER_TABLE_SIZE);
    KnightTable table;
    const int jobs =
        answering->reading.options->jobs > 0 ? answering->reading.options->jobs : platform_cores();
    const Workers workers = {jobs, platform_run_threads, platform_lock};
    const bool solved = knight_table(trip, workers, progress_begin(&answering->progress), &table);
    progress_end(&answering->progress);
    if (!solved)
        return REFUSE(&answering->reading, "out of memory");
    format_of(answering)->table(begin_answer(answering), &table);
    knight_table_free(&table);
    return end_answer(answering);
}

static ExitCode answer_map(Answering *answering, Trip trip) {
    KnightMap map;
    if (!knight_map(trip.size, trip.from, answering->reading.options->leap, &map))
        return REFUSE(&answering->reading, "out of memory");
    format_of(answering)->map(begin_answer(answering), &map);
    knight_map_free(&map);
    return end_answer(answering);
}

static ExitCode answer_path(Answering *answering, Trip trip) {
    const Format *const format = format_of(answering);
    KnightPath path;
    if (!knight_path(trip, answering->reading.options->leap, &path))
        return REFUSE(&answering->reading, "out of memory");
    const bool fits = !format->is_picture || path.moves <= SVG_MAX_LEAPS;
    if (fits)
        format->path(begin_answer(answering), &path);
    knight_path_free(&path);
    return fits ? end_answer(answering)
                : REFUSE(&answering->reading, "the path's %d leaps are past the limit of %d for %s",
                         path.moves, SVG_MAX_LEAPS, format->name);
}

static ExitCode answer_leaps(Answering *answering, int size) {
    int moves = 0;
    if (!knight_cross(size, answering->reading.options->leap, &moves))
        return REFUSE(&answering->reading, "out of memory");
    format_of(answering)->leaps(begin_answer(answering), moves);
    return end_answer(answering);
}

static ExitCode answer_knight(Answering *answering, int size) {
    const Options *const options = answering->reading.options;
    const Square corner = {size - 1, size - 1};
    const Trip trip = {size, options->from,
                       grid_same(options->to, GRID_NOWHERE) ? corner : options->to};
    const bool from_fits = grid_contains(size, trip.from);
    if (!from_fits || !grid_contains(size, trip.to)) {
        const Square off = from_fits ? trip.to : trip.from;
        REFUSE(&answering->reading, "%s %d,%d is off the board, whose rows and columns are 0 to %d",
               from_fits ? "--to" : "--from", off.row, off.col, size - 1);
        help_suggest(answering->reading.streams.err, options);
        return CODE_USAGE;
    }
    const bool needs_path = options->format->leaps == NULL || !knight_is_corner_trip(trip);
    if (options->one_knight && !options->map)
        return needs_path ? answer_path(answering, trip) : answer_leaps(answering, size);
    if (options->format->is_picture && size > SVG_MAX_TABLE_SIZE)
        return REFUSE(&answering->reading, "size %d is past the limit of %d for a %s in %s", size,
                      SVG_MAX_TABLE_SIZE, options->map ? "map" : "table", options->format->name);
    return options->map ? answer_map(answering, trip) : answer_table(answering, trip);
}

static ExitCode answer_bishop(Answering *answering, const BishopBoard *board) {
    BishopRoute route;
    const BishopStatus status = bishop_solve(board, progress_begin(&answering->progress), &route);
    progress_end(&answering->progress);
    if (status == BISHOP_TOO_MANY_ENEMIES)
        return REFUSE(&answering->reading, "the board's %d enemies are past the limit of %d",
                      bishop_reachable(board)->count, BISHOP_MAX_ENEMIES);
    if (status == BISHOP_NO_MEMORY)
        return REFUSE(&answering->reading, "out of memory");

    format_of(answering)->route(begin_answer(answering), board, &route);
    answering->unproved = answering->unproved || !bishop_is_proved(&route);
    bishop_route_free(&route);
    const ExitCode code = end_answer(answering);
    return code == CODE_ANSWERED && answering->progress.interrupted ? CODE_UNPROVED : code;
}

static ExitCode answer_case(void *context, const Case *test) {
    Answering *const answering = context;
    if (answering->answered && format_of(answering)->is_picture)
        return REFUSE(&answering->reading, "this is a second case, but %s shows only one",
                      format_of(answering)->name);
    if (test->mode == MODE_KNIGHT)
        return answer_knight(answering, test->knight_size);
    return answer_bishop(answering, &test->board);
}

static ExitCode answer_argument(Answering *answering) {
    const Options *const options = answering->reading.options;
    const SizeRange sizes = read_knight_sizes(options);
    if (options->size < sizes.min || options->size > sizes.max)
        return REFUSE(&answering->reading, "size %.40s is outside the %slimits of %d to %d",
                      options->inputs.words[0], options->strict ? "judge's " : "", sizes.min,
                      sizes.max);
    return answer_knight(answering, options->size);
}

ExitCode run_cases(const Options *options, Streams streams) {
    Answering answering = {.progress = progress_for(options, streams.err)};
    read_init(&answering.reading, options, streams, answer_case, &answering);
    const ExitCode code =
        options->size > 0 ? answer_argument(&answering) : read_inputs(&answering.reading);
    read_free(&answering.reading);
    return code == CODE_ANSWERED && answering.unproved ? CODE_UNPROVED : code;
}
