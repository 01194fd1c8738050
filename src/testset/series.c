#include "testset/series.h"

#include "base/text.h"
#include "knight.h"
#include "testset/designs.h"
#include "testset/generate.h"

int series_designed_count(Mode mode) {
    if (mode == MODE_KNIGHT)
        return KNIGHT_JUDGE_MAX_SIZE - KNIGHT_JUDGE_MIN_SIZE + 1;
    return design_board_count();
}

void series_make(Mode mode, int number, uint64_t seed, Case *test) {
    *test = (Case){.mode = mode, .number = number};
    if (mode == MODE_KNIGHT) {
        test->knight_size = KNIGHT_JUDGE_MIN_SIZE + number - 1;
        test->name = phrase("%03d-size-%d", number, test->knight_size);
    } else if (number <= design_board_count()) {
        test->name = phrase("%03d-%s", number, design_board(number - 1, &test->board));
    } else {
        test->name = phrase("random %s", generate_series_board(seed, number, &test->board));
    }
}
