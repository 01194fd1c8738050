#include "puzzle/case.h"

#include "base/files.h"
#include "format/format.h"
#include "platform.h"

bool case_solve(Case *test, Observer observer) {
    if (test->mode == MODE_KNIGHT)
        return knight_table(knight_corner_trip(test->knight_size), (Workers){0}, observer,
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
        fprintf(out, "%d\n", test->knight_size);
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
