#include "input/cases.h"

#include <stdlib.h>

#include "base.h"
#include "base/characters.h"
#include "base/text.h"
#include "grid.h"

_Static_assert(FIELDS_MAX_LENGTH >= BISHOP_MAX_SIZE, "a packed row is one field");

#define MAX_SHOWN 24     /* characters of a field that a message quotes */
#define MAX_SURPLUS 1000 /* cells past a row's end that are counted before giving up */
#define ONE_SIZE "boards are square and have one size"

/* The latest field, cut short for a message. */
static Phrase shown(const Reader *reader) {
    return phrase("%.*s%s", MAX_SHOWN, reader->field, reader->length > MAX_SHOWN ? "..." : "");
}

static bool is_all_digits(const Reader *reader) {
    return text_is_made_of(reader->field, TEXT_DIGITS);
}

static bool read_size(Reader *reader, SizeRange sizes, int *size) {
    const bool first_case = reader->case_line == 0;
    if (fields_next(reader) != NEXT_FIELD) {
        if (first_case)
            fields_fail(reader, "expected the size, found the end of the input");
        return false;
    }
    reader->case_line = characters_line(&reader->characters);
    const long number = strtol(reader->field, NULL, 10); /* LONG_MAX if it is larger */
    if (!is_all_digits(reader) || reader->field[0] == '0')
        fields_fail(reader,
                    "expected %s size (a positive integer with no leading zero), found '%s'",
                    first_case ? "the" : "the end of the input or the next", shown(reader).text);
    else if (number > sizes.max)
        fields_fail(reader, "size %s is past the %slimit of %d", shown(reader).text,
                    reader->strict ? "judge's " : "", sizes.max);
    else if (number < sizes.min)
        fields_fail(reader, "size %ld is below the judge's minimum of %d", number, sizes.min);
    else
        *size = (int)number;
    return !reader->failed;
}

static bool end_case(Reader *reader) {
    if (reader->strict && fields_next(reader) == NEXT_FIELD)
        fields_fail(reader, "expected the end of the input after one case, found '%s'",
                    shown(reader).text);
    return !reader->failed;
}

static void refuse_size_with_more(Reader *reader) {
    fields_fail(reader, "expected the size alone on its line, found '%s' after it%s",
                shown(reader).text, is_all_digits(reader) ? "; " ONE_SIZE : "");
}

bool cases_read_knight(Reader *reader, SizeRange sizes, int *size) {
    if (!read_size(reader, sizes, size))
        return false;
    if (fields_next(reader) == NEXT_FIELD)
        refuse_size_with_more(reader);
    return end_case(reader);
}

/* Puts what a cell holds on the board. */
static void place(Reader *reader, BishopBoard *board, Square square, char cell) {
    if (cell == '1') {
        bishop_add_enemy(board, square);
        if (reader->strict && bishop_enemy_count(board) > BISHOP_JUDGE_MAX_ENEMIES)
            fields_fail(reader, "the enemy at %d,%d is past the judge's limit of %d enemies",
                        square.row, square.col, BISHOP_JUDGE_MAX_ENEMIES);
    } else if (cell == '2') {
        if (!grid_same(board->bishop, GRID_NOWHERE))
            fields_fail(reader, "two bishops, at %d,%d and %d,%d", board->bishop.row,
                        board->bishop.col, square.row, square.col);
        board->bishop = square;
    } else if (cell != '0') {
        fields_fail(reader, "expected 0, 1 or 2 at square %d,%d, found '%c'", square.row,
                    square.col, cell);
    }
}

/* Reads a line of single cells, the first of which is the latest field, into so many rows. */
static void read_spaced(Reader *reader, BishopBoard *board, int first_row, int rows) {
    const int expected = rows * board->size;
    Square square = {first_row, 0};
    int found = 0;
    for (Next next = NEXT_FIELD; next == NEXT_FIELD; next = fields_next(reader)) {
        if (++found > expected + MAX_SURPLUS)
            fields_fail(reader, "expected %d cell%s, found more than %d", expected,
                        plural(expected), found - 1);
        if (found > expected)
            continue;
        if (reader->length > 1)
            fields_fail(reader, "expected 0, 1 or 2 at square %d,%d, found '%s'", square.row,
                        square.col, shown(reader).text);
        place(reader, board, square, reader->field[0]);
        if (++square.col == board->size)
            square = (Square){square.row + 1, 0};
        const int zeros =
            fields_skip_zeros(reader, min_int(expected - found, board->size - 1 - square.col));
        found += zeros;
        square.col += zeros;
    }
    if (found != expected)
        fields_fail(reader, "expected %d cell%s, found %d", expected, plural(expected), found);
}

/* Reads a row whose cells are the digits of the latest field. */
static void read_packed(Reader *reader, BishopBoard *board, int row) {
    if (reader->length != board->size)
        fields_fail(reader, "expected %d cell%s, found %d digits packed together: '%s'",
                    board->size, plural(board->size), reader->length, shown(reader).text);
    for (int col = 0; col < board->size && !reader->failed; col++)
        place(reader, board, (Square){row, col}, reader->field[col]);
    if (fields_next(reader) == NEXT_FIELD)
        fields_fail(reader, "expected the end of the line after a packed row, found '%s'",
                    shown(reader).text);
}

static void read_rows(Reader *reader, BishopBoard *board) {
    const int indent = reader->indent;
    for (int row = 0; row < board->size && !reader->failed; row++) {
        if (fields_next(reader) != NEXT_FIELD)
            fields_fail(reader, "expected %d row%s, found %d", board->size, plural(board->size),
                        row);
        else if (reader->indent != indent)
            fields_fail(reader, "empty cell: the row does not start in the size's column");
        else if (reader->length > 1 && !reader->strict && is_all_digits(reader))
            read_packed(reader, board, row);
        else
            read_spaced(reader, board, row, 1);
    }
}

/* Reads a board that shares its size's line. If that fails, the line may as well be "3 4". */
static void read_one_line(Reader *reader, BishopBoard *board) {
    read_spaced(reader, board, 0, board->size);
    if (reader->failed)
        reader->fault = phrase("expected the size alone on its line (" ONE_SIZE "), "
                               "or a whole board after it: %s",
                               reader->fault.text);
}

bool cases_read_bishop(Reader *reader, BishopBoard *board) {
    const bool first_board = reader->case_line == 0;
    const SizeRange sizes = {1, reader->strict ? BISHOP_JUDGE_MAX_SIZE : BISHOP_MAX_SIZE};
    if (!read_size(reader, sizes, &board->size))
        return false;

    board->bishop = GRID_NOWHERE;
    board->on_colour[0].count = board->on_colour[1].count = 0;
    if (fields_next(reader) != NEXT_FIELD)
        read_rows(reader, board);
    else if (!first_board) /* if it could share its line, a surplus row could pass for a board */
        fields_fail(reader, "expected the end of the input or the next size alone on its "
                            "line, found a row");
    else if (reader->strict)
        refuse_size_with_more(reader);
    else
        read_one_line(reader, board);

    if (!reader->failed && grid_same(board->bishop, GRID_NOWHERE)) {
        fields_fail(reader, "the board that starts here has no bishop (a cell with 2)");
        reader->fault_line = reader->case_line;
    }
    return end_case(reader);
}
