#include "cli/run.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "input/reader.h"
#include "platform.h"
#include "stress/hint.h"

typedef struct {
    const Options *options;
    Streams streams;
    Progress progress;
    const char *source; /* the name of `input`; NULL while the case is an argument */
    Reader input;
    CaseList *list; /* if set, cases go there and are not answered */
    bool answered;  /* at least one case */
    bool unproved;  /* at least one answer */
} Run;

/* Says why a case gets no answer. */
static ExitCode refuse_at(const Run *run, int64_t line, Phrase cause) {
    if (run->source == NULL)
        MESSAGE(run->streams.err, "%s", cause.text);
    else
        MESSAGE(run->streams.err, "%s:%" PRId64 ": %s", run->source, line, cause.text);
    return CODE_FAILED;
}

#define REFUSE(run, ...) refuse_at(run, (run)->input.case_line, phrase(__VA_ARGS__))

/* The stream for the next answer. */
static FILE *begin_answer(Run *run) {
    if (run->answered && run->options->format->is_prose)
        putc('\n', run->streams.out);
    run->answered = true;
    return run->streams.out;
}

static ExitCode end_answer(const Run *run) {
    return text_flush(run->streams.out, run->streams.err) ? CODE_ANSWERED : CODE_FAILED;
}

static ExitCode answer_table(Run *run, Trip trip) {
    if (!knight_is_corner_trip(trip) && trip.size > KNIGHT_MAX_OTHER_TABLE_SIZE)
        return REFUSE(run, "size %d is past the limit of %d for a table between other squares",
                      trip.size, KNIGHT_MAX_OTHER_TABLE_SIZE);
    KnightTable table;
    const int jobs = run->options->jobs > 0 ? run->options->jobs : platform_cores();
    const Workers workers = {jobs, platform_run_threads, platform_lock};
    const bool solved = knight_table(trip, workers, progress_begin(&run->progress), &table);
    progress_end(&run->progress);
    if (!solved)
        return REFUSE(run, "out of memory");
    run->options->format->table(begin_answer(run), &table);
    knight_table_free(&table);
    return end_answer(run);
}

static ExitCode answer_map(Run *run, Trip trip) {
    KnightMap map;
    if (!knight_map(trip.size, trip.from, run->options->leap, &map))
        return REFUSE(run, "out of memory");
    run->options->format->map(begin_answer(run), &map);
    knight_map_free(&map);
    return end_answer(run);
}

static ExitCode answer_path(Run *run, Trip trip) {
    const Format *const format = run->options->format;
    KnightPath path;
    if (!knight_path(trip, run->options->leap, &path))
        return REFUSE(run, "out of memory");
    const bool fits = !format->is_picture || path.moves <= SVG_MAX_LEAPS;
    if (fits)
        format->path(begin_answer(run), &path);
    knight_path_free(&path);
    return fits ? end_answer(run)
                : REFUSE(run, "the path's %d leaps are past the limit of %d for %s", path.moves,
                         SVG_MAX_LEAPS, format->name);
}

static ExitCode answer_knight(Run *run, int size) {
    const Options *const options = run->options;
    const Square corner = {size - 1, size - 1};
    const Trip trip = {size, options->from,
                       grid_same(options->to, GRID_NOWHERE) ? corner : options->to};
    const bool from_fits = grid_contains(size, trip.from);
    if (!from_fits || !grid_contains(size, trip.to)) {
        const Square off = from_fits ? trip.to : trip.from;
        REFUSE(run, "%s %d,%d is off the board, whose rows and columns are 0 to %d",
               from_fits ? "--to" : "--from", off.row, off.col, size - 1);
        options_suggest_help(options, run->streams.err);
        return CODE_USAGE;
    }
    if (options->one_knight && !options->map)
        return answer_path(run, trip);
    if (options->format->is_picture && size > SVG_MAX_TABLE_SIZE)
        return REFUSE(run, "size %d is past the limit of %d for a %s in %s", size,
                      SVG_MAX_TABLE_SIZE, options->map ? "map" : "table", options->format->name);
    return options->map ? answer_map(run, trip) : answer_table(run, trip);
}

static ExitCode answer_bishop(Run *run, const BishopBoard *board) {
    BishopRoute route;
    const BishopStatus status = bishop_solve(board, progress_begin(&run->progress), &route);
    progress_end(&run->progress);
    if (status == BISHOP_TOO_MANY_ENEMIES)
        return REFUSE(run, "the board's %d enemies are past the limit of %d",
                      bishop_reachable(board)->count, BISHOP_MAX_ENEMIES);
    if (status == BISHOP_NO_MEMORY)
        return REFUSE(run, "out of memory");

    run->options->format->route(begin_answer(run), board, &route);
    run->unproved = run->unproved || !bishop_is_proved(&route);
    bishop_route_free(&route);
    const ExitCode code = end_answer(run);
    return code == CODE_ANSWERED && run->progress.interrupted ? CODE_UNPROVED : code;
}

static ExitCode list_case(Run *run, const BishopBoard *board) {
    const int most = max_int(board->on_colour[0].count, board->on_colour[1].count);
    if (most > BISHOP_MAX_ENEMIES)
        return REFUSE(run, "the board's %d enemies on one colour are past the limit of %d", most,
                      BISHOP_MAX_ENEMIES);
    if (run->list->count == STRESS_MAX_CASES)
        return REFUSE(run, "the cases are past the limit of %d", STRESS_MAX_CASES);
    return case_list_add(run->list, board, run->source, run->input.case_line)
               ? CODE_ANSWERED
               : REFUSE(run, "out of memory");
}

static SizeRange knight_sizes(const Options *options) {
    if (options->strict)
        return (SizeRange){KNIGHT_JUDGE_MIN_SIZE, KNIGHT_JUDGE_MAX_SIZE};
    return (SizeRange){1, options->one_knight ? KNIGHT_MAX_PATH_SIZE : KNIGHT_MAX_TABLE_SIZE};
}

static ExitCode answer_argument(Run *run) {
    const Options *const options = run->options;
    const SizeRange sizes = knight_sizes(options);
    if (options->size < sizes.min || options->size > sizes.max)
        return REFUSE(run, "size %.40s is outside the %slimits of %d to %d", options->operands[0],
                      options->strict ? "judge's " : "", sizes.min, sizes.max);
    return answer_knight(run, options->size);
}

static void note_titles(const Run *run) {
    if (run->input.title_count > 0 && !run->options->quiet)
        MESSAGE(run->streams.err, "%s:%" PRId64 ": note: skipped %d title line%s", run->source,
                run->input.first_title_line, run->input.title_count,
                plural(run->input.title_count));
}

/* After bad input, names the command that the user has probably meant. */
static void suggest_command(const Run *run) {
    const char *const field = run->input.field;
    const bool is_row = *field != '\0' && field[strspn(field, "012")] == '\0';
    StressPlan plan = run->options->stress;
    plan.mode = run->options->mode;
    plan.command = (const char *const[]){run->source, NULL};
    if (language_of_file(run->source) != NULL) {
        fputs("To test the solution in this file:", run->streams.err);
        hint_command(run->streams.err, &plan, (Change){0});
    } else if (plan.mode == MODE_KNIGHT && is_row && run->answered) {
        const bool named = run->input.characters.file != run->streams.in;
        text_line(run->streams.err, "If this is a bishop's board, use: solver bishop %s",
                  named ? run->source : "< FILE");
    }
}

static ExitCode answer_stream(Run *run, const char *source, FILE *file) {
    const Options *const options = run->options;
    const bool knight = options->mode == MODE_KNIGHT;
    run->source = source;
    run->input = (Reader){.characters.file = file, .strict = options->strict};

    ExitCode code = CODE_ANSWERED;
    for (bool first = true; code == CODE_ANSWERED; first = false) {
        BishopBoard board = {0}; /* for a knight, just the size */
        const bool has_case =
            knight ? cases_read_knight(&run->input, knight_sizes(options), &board.size)
                   : cases_read_bishop(&run->input, &board);
        if (first)
            note_titles(run);
        if (!has_case)
            break;
        if (run->answered && options->format->is_picture)
            return REFUSE(run, "this is a second case, but %s shows only one",
                          options->format->name);
        if (run->list != NULL)
            code = list_case(run, &board);
        else
            code = knight ? answer_knight(run, board.size) : answer_bishop(run, &board);
    }
    if (run->input.failed) {
        code = refuse_at(run, run->input.fault_line, run->input.fault);
        suggest_command(run);
    }
    return code;
}

/* The knight's operand may have been meant for N, so one that is no file is a usage error. */
static ExitCode refuse_operand(const Run *run, const char *name) {
    MESSAGE(run->streams.err,
            "N must be a positive integer, not '%.80s'. We cannot read it as a file either: %s",
            name, strerror(errno));
    options_suggest_help(run->options, run->streams.err);
    return CODE_USAGE;
}

static ExitCode answer_file(Run *run, const char *name) {
    if (strcmp(name, "-") == 0)
        return answer_stream(run, "stdin", run->streams.in);
    if (run->list != NULL && platform_file_kind(name) == FILE_FOLDER) {
        MESSAGE(run->streams.err, "'%s' is a folder. " HINT_INPUTS, name);
        return CODE_FAILED;
    }
    const bool knight = run->options->mode == MODE_KNIGHT && run->list == NULL;
    FILE *const file = platform_open(name, "rb");
    if (file == NULL && knight)
        return refuse_operand(run, name);
    if (file == NULL) {
        MESSAGE(run->streams.err, "%s: cannot open: %s", name, strerror(errno));
        return CODE_FAILED;
    }
    /* A folder can be opened on some platforms, but not read. */
    const bool unreadable = knight && ungetc(getc(file), file) == EOF && ferror(file);
    const ExitCode code = unreadable ? refuse_operand(run, name) : answer_stream(run, name, file);
    fclose(file);
    return code;
}

ExitCode run_cases(const Options *options, Streams streams) {
    Run run = {.options = options,
               .streams = streams,
               .progress = {.options = options, .err = streams.err}};
    if (options->size > 0)
        return answer_argument(&run);

    ExitCode code = answer_file(&run, options->operand_count > 0 ? options->operands[0] : "-");
    for (int i = 1; i < options->operand_count && code == CODE_ANSWERED; i++)
        code = answer_file(&run, options->operands[i]);
    return code == CODE_ANSWERED && run.unproved ? CODE_UNPROVED : code;
}

int run_stress(const Options *options, Streams streams) {
    if (platform_host == NULL) {
        MESSAGE(streams.err, "this build is plain ISO C, and cannot run programs; --suite DIR "
                             "writes the test set for another runner");
        return STRESS_UNTESTED;
    }
    StressPlan plan = options->stress;
    Run run = {.options = options, .streams = streams, .list = &plan.inputs};
    ExitCode code = CODE_ANSWERED;
    for (int i = 0; i < options->operand_count && code == CODE_ANSWERED; i++)
        code = answer_file(&run, options->operands[i]);
    const int status =
        code == CODE_ANSWERED ? stress_run(&plan, streams.out, streams.err) : STRESS_UNTESTED;
    case_list_free(&plan.inputs);
    return status;
}
