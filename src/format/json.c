/* One JSON object for each case, on one line. */
#include <stdio.h>

#include "bishop.h"
#include "format/format.h"
#include "grid.h"
#include "knight.h"

static void write_pair(FILE *out, const char *key, int first, int second) {
    fprintf(out, ",\"%s\":[%d,%d]", key, first, second);
}

static void write_squares(FILE *out, const char *key, const Square *squares, int count) {
    fprintf(out, ",\"%s\":[", key);
    for (int i = 0; i < count; i++)
        fprintf(out, "%s[%d,%d]", i > 0 ? "," : "", squares[i].row, squares[i].col);
    putc(']', out);
}

static void write_ends(FILE *out, Trip trip) {
    write_pair(out, "from", trip.from.row, trip.from.col);
    write_pair(out, "to", trip.to.row, trip.to.col);
}

static void write_counts(FILE *out, const char *key, const LeapCounts *counts) {
    fprintf(out, ",\"%s\":[", key);
    for (int row = counts->first; row < counts->size; row++) {
        fputs(row > counts->first ? ",[" : "[", out);
        format_counts_row(out, counts, row, ',');
        putc(']', out);
    }
    putc(']', out);
}

static void write_table(FILE *out, const KnightTable *table) {
    fprintf(out, "{\"n\":%d", table->trip.size);
    write_ends(out, table->trip);
    write_counts(out, "moves", &table->counts);
    fputs("}\n", out);
}

static void write_map(FILE *out, const KnightMap *map) {
    fprintf(out, "{\"n\":%d", map->counts.size);
    write_pair(out, "move", map->leap.a, map->leap.b);
    write_pair(out, "from", map->from.row, map->from.col);
    write_counts(out, "map", &map->counts);
    fputs("}\n", out);
}

static void write_path(FILE *out, const KnightPath *path) {
    fprintf(out, "{\"n\":%d", path->trip.size);
    write_pair(out, "move", path->leap.a, path->leap.b);
    write_ends(out, path->trip);
    fprintf(out, ",\"moves\":%d", path->moves);
    write_squares(out, "path", path->squares, path->moves + 1);
    fputs("}\n", out);
}

static void write_route(FILE *out, const BishopBoard *board, const BishopRoute *route) {
    fprintf(out, "{\"n\":%d", board->size);
    write_pair(out, "start", board->bishop.row, board->bishop.col);
    if (route->capturable) {
        Square captures[BISHOP_MAX_ENEMIES];
        bishop_list_captures(route, captures);
        fprintf(out, ",\"verdict\":\"Undertaker\",\"time\":%d,\"lower_bound\":%d,\"optimal\":%s",
                route->time, route->lower_bound, bishop_is_proved(route) ? "true" : "false");
        write_squares(out, "captures", captures, route->capture_count);
        write_squares(out, "path", route->path, route->time + 1);
    } else {
        const Enemies *const unreachable = bishop_unreachable(board);
        fputs(",\"verdict\":\"Shorei\"", out);
        write_squares(out, "unreachable", unreachable->squares, bishop_listed(unreachable));
        fprintf(out, ",\"unreachable_count\":%d", unreachable->count);
    }
    fputs("}\n", out);
}

const Format format_json = {.name = "json",
                            .table = write_table,
                            .map = write_map,
                            .path = write_path,
                            .route = write_route};
