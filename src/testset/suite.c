#include "testset/suite.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "format/format.h"
#include "testset/designs.h"
#include "testset/symmetry.h"

static void lay_out(const Design *design, int symmetry, BishopBoard *board) {
    *board = (BishopBoard){.size = design->size, .bishop = GRID_NOWHERE};
    for (const char *rest = design->pieces; *rest != '\0';) {
        char *end = NULL;
        const int row = (int)strtol(rest, &end, 10);
        const int col = (int)strtol(end + 1, &end, 10);
        const Square square = symmetry_turn((Square){row, col}, design->size, symmetry);
        assert(grid_contains(board->size, square));
        if (rest == design->pieces)
            board->bishop = square;
        else
            bishop_add_enemy(board, square);
        rest = end;
    }
}

static int piece_count(const Design *design) {
    int count = 0;
    for (const char *c = design->pieces; *c != '\0'; c++) {
        if (*c == ',')
            count++;
    }
    return count;
}

/* By size, then by the number of enemies, then as listed. */
static int smaller_first(const void *left, const void *right) {
    const Design *const x = *(const Design *const *)left;
    const Design *const y = *(const Design *const *)right;
    if (x->size != y->size)
        return x->size - y->size;
    const int more_pieces = piece_count(x) - piece_count(y);
    return more_pieces != 0 ? more_pieces : (int)(x - y);
}

const char *suite_board(int index, BishopBoard *board) {
    const Design *sorted[SUITE_MAX_BOARDS];
    assert(design_count <= SUITE_MAX_BOARDS);
    for (int i = 0; i < design_count; i++)
        sorted[i] = &designs[i];
    qsort((void *)sorted, (size_t)design_count, sizeof(const Design *), smaller_first);

    for (int i = 0; i < design_count; i++) {
        const int variants = (int)strlen(sorted[i]->symmetries);
        if (index < variants) {
            lay_out(sorted[i], sorted[i]->symmetries[index] - '0', board);
            return sorted[i]->purpose;
        }
        index -= variants;
    }
    return NULL;
}

/* The texts are built in memory, so that they can be compared with files before any is written. */
PRINTF_LIKE(2) static void append(SuiteText *text, const char *format, ...) {
    const size_t room = sizeof text->bytes - text->length;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(&text->bytes[text->length], room, format, arguments);
    va_end(arguments);
    assert(length >= 0 && (size_t)length < room);
    text->length += (size_t)length;
}

SuiteStatus suite_knight_case(int index, SuiteCase *test) {
    const int size = KNIGHT_JUDGE_MIN_SIZE + index;
    if (size > KNIGHT_JUDGE_MAX_SIZE)
        return SUITE_END;
    KnightTable table;
    if (!knight_table((Trip){size, {0, 0}, {size - 1, size - 1}}, (Observer){0}, &table))
        return SUITE_NO_MEMORY;

    test->input.length = 0;
    test->answer.length = 0;
    snprintf(test->name, sizeof test->name, "%03d-size-%d", index + 1, size);
    append(&test->input, "%d\n", size);
    for (int a = 1; a < size; a++) {
        for (int b = 1; b < size; b++)
            append(&test->answer, "%d%c", leap_count_at(&table.counts, a, b),
                   b < size - 1 ? ' ' : '\n');
    }
    knight_table_free(&table);
    return SUITE_CASE;
}

SuiteStatus suite_bishop_case(int index, SuiteCase *test) {
    BishopBoard board;
    const char *const purpose = suite_board(index, &board);
    if (purpose == NULL)
        return SUITE_END;
    BishopRoute route;
    if (bishop_solve(&board, (Observer){0}, &route) != BISHOP_ANSWERED)
        return SUITE_NO_MEMORY;

    test->input.length = 0;
    test->answer.length = 0;
    snprintf(test->name, sizeof test->name, "%03d-%s", index + 1, purpose);
    append(&test->input, "%d\n", board.size);
    for (int row = 0; row < board.size; row++) {
        char line[2 * BISHOP_JUDGE_MAX_SIZE];
        format_board_row(&board, row, line);
        append(&test->input, "%.*s", 2 * board.size, line);
    }
    if (route.capturable)
        append(&test->answer, "Undertaker\n%d\n", route.time);
    else
        append(&test->answer, "Shorei\n");
    bishop_route_free(&route);
    return SUITE_CASE;
}
