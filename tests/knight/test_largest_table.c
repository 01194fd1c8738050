/* What takes too long with the sanitizers. They see the same code on smaller boards. */
#include "support/shell.h"

TEST(the_largest_searched_table_is_whole) {
    /* Only the (199,199)-knight gets from one of these corners to the other in one leap. */
    expect("solver knight 200 -q --from 0,199 --to 199,0 | tr ' ' '\\n' | grep -nx 1", 0,
           "39601:1\n", "");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
