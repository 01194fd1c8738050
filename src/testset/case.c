#include "testset/case.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/files.h"
#include "format/format.h"
#include "grid.h"
#include "platform.h"
#include "testset/boards.h"

int case_count_designed(Mode mode) {
    if (mode == MODE_KNIGHT)
        return KNIGHT_JUDGE_MAX_SIZE - KNIGHT_JUDGE_MIN_SIZE + 1;
    return design_board_count();
}

void case_make(Mode mode, int number, uint64_t seed, Case *test) {
    *test = (Case){.mode = mode, .number = number};
    if (mode == MODE_KNIGHT) {
        test->board.size = KNIGHT_JUDGE_MIN_SIZE + number - 1;
        test->name = phrase("%03d-size-%d", number, test->board.size);
    } else if (number <= design_board_count()) {
        test->name = phrase("%03d-%s", number, design_board(number - 1, &test->board));
    } else {
        test->name = phrase("random %s", generate_series_board(seed, number, &test->board));
    }
}

bool case_solve(Case *test, Observer observer) {
    if (test->mode == MODE_KNIGHT)
        return knight_table(knight_corner_trip(test->board.size), (Workers){0}, observer,
                            &test->table);
    return bishop_solve(&test->board, observer, &test->route) == BISHOP_ANSWERED &&
           bishop_is_proved(&test->route);
}

void case_free(Case *test) {
    knight_table_free(&test->table);
    bishop_route_free(&test->route);
}

void case_write_input(FILE *out, const Case *test) {
    if (test->mode == MODE_KNIGHT)
        fprintf(out, "%d\n", test->board.size);
    else
        format_board(out, &test->board);
}

void case_write_answer(FILE *out, const Case *test) {
    if (test->mode == MODE_KNIGHT)
        format_judge.table(out, &test->table);
    else
        format_judge.route(out, &test->board, &test->route);
}

bool case_save(const char *path, CaseWriter *write, const Case *test, FILE *err) {
    FILE *const file = platform_open(path, "wb");
    if (file != NULL)
        write(file, test);
    return files_close_written(file) || files_fail(err, path, "write");
}

struct ListedCase {
    const char *file;
    int64_t line;
    int size, enemy_count;
    Square bishop, *enemies;
};

bool case_list_add(CaseList *list, const BishopBoard *board, const char *file, int64_t line) {
    if (list->count == list->room) {
        const int room = 2 * list->room + 1;
        struct ListedCase *const cases = realloc(list->cases, (size_t)room * sizeof *cases);
        if (cases == NULL)
            return false;
        list->cases = cases;
        list->room = room;
    }
    const int count = bishop_enemy_count(board);
    Square *const enemies = calloc((size_t)count + 1, sizeof *enemies);
    if (enemies == NULL)
        return false;
    for (int i = 0; i < count; i++)
        enemies[i] = bishop_enemy(board, i);
    list->cases[list->count++] = (struct ListedCase){.file = file,
                                                     .line = line,
                                                     .size = board->size,
                                                     .enemy_count = count,
                                                     .bishop = board->bishop,
                                                     .enemies = enemies};
    return true;
}

void case_list_get(const CaseList *list, Mode mode, int number, Case *test) {
    const struct ListedCase *const listed = &list->cases[number - 1];
    *test = (Case){.mode = mode,
                   .number = number,
                   .file = listed->file,
                   .board = {.size = listed->size, .bishop = listed->bishop}};
    test->name = phrase("%.160s:%" PRId64, listed->file, listed->line);
    for (int i = 0; i < listed->enemy_count; i++)
        bishop_add_enemy(&test->board, listed->enemies[i]);
}

void case_list_free(CaseList *list) {
    for (int i = 0; i < list->count; i++)
        free(list->cases[i].enemies);
    free(list->cases);
}
