#include "input/cases.h"

#include <string.h>

_Static_assert(FIELDS_MAX_LENGTH >= BISHOP_MAX_SIZE, "a packed row is one field");

#define MAX_SHOWN 24     /* characters of a field that a message quotes */
#define MAX_SURPLUS 1000 /* cells past a row's end that are counted before giving up */
#define ONE_SIZE "boards are square and have one size"

void cases_init(CaseReader *input, FILE *file, bool strict) {
    *input = (CaseReader){.fields = {.characters = {.file = file}, .strict = strict}};
}

/* The latest field, cut short for a message. */
static const char *shown(FieldReader *fields) {
    if (fields->length > MAX_SHOWN)
        memcpy(&fields->field[MAX_SHOWN], "...", sizeof "...");
    return fields->field;
}

static bool is_all_digits(const FieldReader *fields) {
    return fields->field[strspn(fields->field, "0123456789")] == '\0';
}

static bool parse_size(CaseReader *input, SizeRange sizes, int *size) {
    FieldReader *const fields = &input->fields;
    const bool first_case = input->case_line == 0;
    input->case_line = characters_line(&fields->characters);
    if (!is_all_digits(fields) || fields->field[0] == '0')
        return fields_fail(fields,
                           "expected %s size (a positive integer with no leading zero), found '%s'",
                           first_case ? "the" : "the end of the input or the next", shown(fields));

    *size = 0;
    for (int i = 0; i < fields->length && *size <= sizes.max; i++)
        *size = *size * 10 + (fields->field[i] - '0');
    if (*size > sizes.max)
        return fields_fail(fields, "size %s is past the %slimit of %d", shown(fields),
                           fields->strict ? "judge's " : "", sizes.max);
    return *size >= sizes.min ||
           fields_fail(fields, "size %d is below the judge's minimum of %d", *size, sizes.min);
}

static InputStatus begin_case(CaseReader *input, SizeRange sizes, int *size) {
    const Next next = fields_next(&input->fields);
    if (next == NEXT_INPUT_END && input->case_line != 0)
        return INPUT_END;
    if (next == NEXT_INPUT_END)
        fields_fail(&input->fields, "expected the size, found the end of the input");
    return next == NEXT_FIELD && parse_size(input, sizes, size) ? INPUT_CASE : INPUT_FAULT;
}

static InputStatus end_case(FieldReader *fields) {
    const Next next = fields->strict ? fields_next(fields) : NEXT_INPUT_END;
    if (next == NEXT_FIELD)
        fields_fail(fields, "expected the end of the input after one case, found '%s'",
                    shown(fields));
    return next == NEXT_INPUT_END ? INPUT_CASE : INPUT_FAULT;
}

static bool refuse_size_with_more(FieldReader *fields) {
    return fields_fail(fields, "expected the size alone on its line, found '%s' after it%s",
                       shown(fields), is_all_digits(fields) ? "; " ONE_SIZE : "");
}

InputStatus cases_read_knight(CaseReader *input, SizeRange sizes, int *size) {
    const InputStatus status = begin_case(input, sizes, size);
    if (status != INPUT_CASE)
        return status;
    const Next next = fields_next(&input->fields);
    if (next == NEXT_FIELD)
        refuse_size_with_more(&input->fields);
    return next == NEXT_LINE_END ? end_case(&input->fields) : INPUT_FAULT;
}

/* Puts what a cell holds on the board. */
static bool place(FieldReader *fields, BishopBoard *board, Square square, char cell) {
    if (cell == '1') {
        bishop_add_enemy(board, square);
        if (fields->strict && bishop_enemy_count(board) > BISHOP_JUDGE_MAX_ENEMIES)
            return fields_fail(fields, "the enemy at %d,%d is past the judge's limit of %d enemies",
                               square.row, square.col, BISHOP_JUDGE_MAX_ENEMIES);
    } else if (cell == '2') {
        if (!grid_same(board->bishop, GRID_NOWHERE))
            return fields_fail(fields, "two bishops, at %d,%d and %d,%d", board->bishop.row,
                               board->bishop.col, square.row, square.col);
        board->bishop = square;
    } else if (cell != '0') {
        return fields_fail(fields, "expected 0, 1 or 2 at square %d,%d, found '%c'", square.row,
                           square.col, cell);
    }
    return true;
}

/* Reads a line of single cells, the first of which is the latest field, into so many rows. */
static bool read_spaced(FieldReader *fields, BishopBoard *board, int first_row, int rows) {
    const int expected = rows * board->size;
    Square square = {first_row, 0};
    int found = 0;
    Next next = NEXT_FIELD;
    for (; next == NEXT_FIELD; next = fields_next(fields)) {
        if (++found > expected + MAX_SURPLUS)
            return fields_fail(fields, "expected %d cell%s, found more than %d", expected,
                               plural(expected), found - 1);
        if (found > expected)
            continue;
        if (fields->length > 1)
            return fields_fail(fields, "expected 0, 1 or 2 at square %d,%d, found '%s'", square.row,
                               square.col, shown(fields));
        if (!place(fields, board, square, fields->field[0]))
            return false;
        if (++square.col == board->size)
            square = (Square){square.row + 1, 0};
        const int zeros =
            fields_skip_zeros(fields, min_int(expected - found, board->size - 1 - square.col));
        found += zeros;
        square.col += zeros;
    }
    return next == NEXT_LINE_END &&
           (found == expected ||
            fields_fail(fields, "expected %d cell%s, found %d", expected, plural(expected), found));
}

/* Reads a row whose cells are the digits of the latest field. */
static bool read_packed(FieldReader *fields, BishopBoard *board, int row) {
    if (fields->length != board->size)
        return fields_fail(fields, "expected %d cell%s, found %d digits packed together: '%s'",
                           board->size, plural(board->size), fields->length, shown(fields));
    for (int col = 0; col < board->size; col++) {
        if (!place(fields, board, (Square){row, col}, fields->field[col]))
            return false;
    }
    const Next next = fields_next(fields);
    if (next == NEXT_FIELD)
        fields_fail(fields, "expected the end of the line after a packed row, found '%s'",
                    shown(fields));
    return next == NEXT_LINE_END;
}

static bool read_rows(FieldReader *fields, BishopBoard *board) {
    const int indent = fields->indent;
    for (int row = 0; row < board->size; row++) {
        const Next next = fields_next(fields);
        if (next == NEXT_INPUT_END)
            fields_fail(fields, "expected %d row%s, found %d", board->size, plural(board->size),
                        row);
        if (next != NEXT_FIELD)
            return false;
        if (fields->indent != indent)
            return fields_fail(fields, "empty cell: the row does not start in the size's column");
        const bool packed = fields->length > 1 && !fields->strict && is_all_digits(fields);
        if (!(packed ? read_packed(fields, board, row) : read_spaced(fields, board, row, 1)))
            return false;
    }
    return true;
}

/* Reads a board that shares its size's line. If that fails, the line may as well be "3 4". */
static bool read_one_line(FieldReader *fields, BishopBoard *board) {
    if (read_spaced(fields, board, 0, board->size))
        return true;
    char cause[sizeof fields->fault];
    memcpy(cause, fields->fault, sizeof cause);
    return fields_fail(
        fields, "expected the size alone on its line (" ONE_SIZE "), or a whole board after it: %s",
        cause);
}

/* Reads what follows the size. Only a first board may share its line: after that, a surplus row
 * could pass for a board. */
static bool read_cells(FieldReader *fields, BishopBoard *board, bool first_board) {
    const Next next = fields_next(fields);
    if (next != NEXT_FIELD)
        return next == NEXT_LINE_END && read_rows(fields, board);
    if (!first_board)
        return fields_fail(fields, "expected the end of the input or the next size alone on its "
                                   "line, found a row");
    return fields->strict ? refuse_size_with_more(fields) : read_one_line(fields, board);
}

InputStatus cases_read_bishop(CaseReader *input, BishopBoard *board) {
    FieldReader *const fields = &input->fields;
    const bool first_board = input->case_line == 0;
    const SizeRange sizes = {1, fields->strict ? BISHOP_JUDGE_MAX_SIZE : BISHOP_MAX_SIZE};
    const InputStatus status = begin_case(input, sizes, &board->size);
    if (status != INPUT_CASE)
        return status;

    board->bishop = GRID_NOWHERE;
    board->on_colour[0].count = board->on_colour[1].count = 0;
    if (!read_cells(fields, board, first_board))
        return INPUT_FAULT;
    if (grid_same(board->bishop, GRID_NOWHERE)) {
        fields_fail(fields, "the board that starts here has no bishop (a cell with 2)");
        fields->fault_line = input->case_line;
        return INPUT_FAULT;
    }
    return end_case(fields);
}
