/* The judges' own forms, byte for byte. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "bishop.h"
#include "format/format.h"
#include "grid.h"
#include "knight.h"

#define PIECE_BYTES 1000 /* of a row, that we write at once */

/* Like sprintf with "%d" for a number of leaps. Gives the end of the text. */
static char *spell_moves(char *text, int moves) {
    if (moves < 0)
        *text++ = '-';
    else if (moves >= 10)
        text = spell_moves(text, moves / 10);
    *text++ = (char)('0' + abs(moves) % 10);
    return text;
}

/* A call of the library for each value would take a tenth of a table's time. */
void format_counts_row(FILE *out, const LeapCounts *counts, int row, char separator) {
    char text[PIECE_BYTES];
    char *end = text;
    for (int col = counts->first; col < counts->size; col++) {
        if (col > counts->first)
            *end++ = separator;
        end = spell_moves(end, leap_count_at(counts, row, col));
        const size_t length = (size_t)(end - text);
        const bool next_fits = length + sizeof " 2147483647" <= sizeof text;
        if (col == counts->size - 1 || !next_fits) {
            fwrite(text, 1, length, out);
            end = text;
        }
    }
}

static void write_counts(FILE *out, const LeapCounts *counts) {
    for (int row = counts->first; row < counts->size; row++) {
        format_counts_row(out, counts, row, ' ');
        putc('\n', out);
    }
}

static void write_table(FILE *out, const KnightTable *table) {
    write_counts(out, &table->counts);
}

static void write_map(FILE *out, const KnightMap *map) {
    write_counts(out, &map->counts);
}

static void write_leaps(FILE *out, int moves) {
    fprintf(out, "%d\n", moves);
}

static void write_path(FILE *out, const KnightPath *path) {
    write_leaps(out, path->moves);
}

static void write_route(FILE *out, const BishopBoard *board, const BishopRoute *route) {
    (void)board;
    if (!route->capturable)
        fputs("Shorei\n", out);
    else if (bishop_is_proved(route))
        fprintf(out, "Undertaker\n%d\n", route->time);
    else
        fprintf(out, "Undertaker\nbetween %d and %d\n", route->lower_bound, route->time);
}

const Format format_judge = {.name = "judge",
                             .table = write_table,
                             .map = write_map,
                             .path = write_path,
                             .leaps = write_leaps,
                             .route = write_route,
                             .board = format_board};

void format_board(FILE *out, const BishopBoard *board) {
    fprintf(out, "%d\n", board->size);
    for (int row = 0; row < board->size; row++) {
        char cells[BISHOP_MAX_SIZE][2]; /* a digit and what follows it */
        for (int col = 0; col < board->size; col++) {
            cells[col][0] = grid_same((Square){row, col}, board->bishop) ? '2' : '0';
            cells[col][1] = col < board->size - 1 ? ' ' : '\n';
        }
        for (int i = 0; i < bishop_enemy_count(board); i++) {
            if (bishop_enemy(board, i).row == row)
                cells[bishop_enemy(board, i).col][0] = '1';
        }
        fwrite(cells, sizeof *cells, (size_t)board->size, out);
    }
}
