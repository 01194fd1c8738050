#include "testset/case_list.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/files.h"
#include "base/text.h"
#include "bishop.h"
#include "grid.h"
#include "puzzle/mode.h"

struct ListedCase {
    const char *file;
    int64_t line;
    Mode mode;
    int size, enemy_count;
    Square bishop, *enemies;
};

bool case_list_add(CaseList *list, const Case *test, const char *file, int64_t line) {
    if (list->count == list->room) {
        const int room = 2 * list->room + 1;
        struct ListedCase *const cases = realloc(list->cases, (size_t)room * sizeof *cases);
        if (cases == NULL)
            return false;
        list->cases = cases;
        list->room = room;
    }
    const int count = case_enemy_count(test);
    Square *const enemies = calloc((size_t)count + 1, sizeof *enemies);
    if (enemies == NULL)
        return false;
    for (int i = 0; i < count; i++)
        enemies[i] = bishop_enemy(&test->board, i);
    list->cases[list->count++] = (struct ListedCase){.file = file,
                                                     .line = line,
                                                     .mode = test->mode,
                                                     .size = case_size(test),
                                                     .enemy_count = count,
                                                     .bishop = test->board.bishop,
                                                     .enemies = enemies};
    return true;
}

void case_list_get(const CaseList *list, int number, Case *test) {
    const struct ListedCase *const listed = &list->cases[number - 1];
    *test = (Case){.mode = listed->mode, .number = number, .file = listed->file};
    test->name = phrase("%s:%" PRId64, files_short_path(listed->file).text, listed->line);
    if (listed->mode == MODE_KNIGHT) {
        test->knight_size = listed->size;
        return;
    }
    test->board.size = listed->size;
    test->board.bishop = listed->bishop;
    for (int i = 0; i < listed->enemy_count; i++)
        bishop_add_enemy(&test->board, listed->enemies[i]);
}

void case_list_free(CaseList *list) {
    for (int i = 0; i < list->count; i++)
        free(list->cases[i].enemies);
    free(list->cases);
}
