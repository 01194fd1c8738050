/* The list of the user's own cases. */
#include "bishop.h"
#include "puzzle/case.h"
#include "puzzle/mode.h"
#include "support/layouts.h"
#include "support/testing.h"
#include "testset/case_list.h"

TEST(a_list_of_cases_survives_a_failed_allocation) {
    CaseList list = {0};
    static Case own = {.mode = MODE_BISHOP};
    layout_board(LAYOUT_DENSE, 3, 1, &own.board);
    assert_true(case_list_add(&list, &own, "a", 1));
    for (int successes = 0; successes < 2; successes++) { /* the list, and then the enemies */
        fail_allocation_after(successes);
        assert_false(case_list_add(&list, &own, "b", 1));
        assert_true(fail_allocation_after(-1));
    }
    static Case test;
    assert_int_equal(list.count, 1);
    case_list_get(&list, 1, &test);
    assert_int_equal(bishop_enemy_count(&test.board), 3);
    case_list_free(&list);
}

int main(void) {
    return run_suite(NULL, NULL);
}
