/* libFuzzer target: reads any bytes in both modes, strictly and not. */
#include <assert.h>
#include <string.h>

#include "format/format.h"
#include "input/cases.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A strict board is exactly what writing it gives. */
static void check_strict(const BishopBoard *board, const uint8_t *data, size_t size) {
    char *text = NULL;
    size_t length = 0;
    FILE *const out = open_memstream(&text, &length);
    format_board(out, board);
    fclose(out);
    assert(length == size && memcmp(text, data, size) == 0);
    free(text);
}

static void read_all(const uint8_t *data, size_t size, bool knight, bool strict) {
    static Reader input;
    static BishopBoard board;
    FILE *const file = fmemopen((void *)data, size, "rb");
    if (file == NULL)
        return;
    fields_init(&input, file, strict);
    bool more = true;
    while (more) {
        more = knight ? cases_read_knight(&input, (SizeRange){1, BISHOP_MAX_SIZE}, &board.size)
                      : cases_read_bishop(&input, &board);
        if (!more)
            break;
        assert(board.size >= 1 && board.size <= BISHOP_MAX_SIZE);
        assert(knight || grid_contains(board.size, board.bishop));
        if (strict && !knight)
            check_strict(&board, data, size);
    }
    if (input.failed) {
        assert(input.fault_line >= 1 && input.fault.text[0] != '\0');
        for (const char *c = input.fault.text; *c != '\0'; c++)
            assert(*c >= ' ' && *c <= '~');
    }
    fclose(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (int way = 0; way < 4; way++)
        read_all(data, size, way & 1, way & 2);
    return 0;
}
