/* Each limit on what we read, at its last value and one past it. */
#include "support/edges.h"

#define REPEAT(character) "head -c $k /dev/zero | tr '\\0' '" character "'"

TEST(input_is_read_up_to_its_limits) {
    const EdgeCase edges[] = {
        {DIAGONAL("12", "$k") "solver bishop --strict", 10, "Undertaker\n10\n"},
        {DIAGONAL("$k", "1") "solver bishop --strict", 100, "Undertaker\n1\n"},
        {"{ " REPEAT(" ") "; echo 2; } | solver knight | sed 's/^/table: /'", 1000000,
         "table: 1\n"},
        {"{ echo 10000; " REPEAT("0") "; } | solver bishop", 10000, "row"},
        {"{ echo 5; " REPEAT("x") "; } | solver knight", 24, "x'"},
    };
    assert_edges(edges, COUNT(edges));
}

#define BLANKS(count) "head -c " #count " /dev/zero | tr '\\0' ' '"

/* A guard that counts too much, or does not start again, would refuse these. */
TEST(a_valid_input_just_inside_each_guard_is_answered) {
    /* It has over a million commas, but never two in a row. */
    expect("solver bishop --generate 1 --size 1001 --enemies 3 >large; solver bishop large >want; "
           "tr ' ' , <large | solver bishop | cmp - want",
           0, "", "");
    expect("for n in 2 2; do " BLANKS(999999) "; echo $n; done | solver knight", 0, "1\n1\n", "");
    expect("{ printf T; " BLANKS(999998) "; echo; echo 2; } | solver knight -q", 0, "1\n", "");
    /* Two fields of the greatest length are read, so the error is about the third row. */
    expect("{ echo 10000; printf '2%09999d\\n%010000d\\n' 0 0; } | solver bishop", 1, "",
           "expected 10000 rows, found 2");
    /* Each board and each file has its own count of enemies. */
    expect("k=10; " DIAGONAL("12", "$k") "cat >ten; solver bishop -q --strict ten ten", 0,
           "Undertaker\n10\nUndertaker\n10\n", "");
    expect(DIAGONAL("1001", "1000") "cat >full; cat full full | solver bishop -q", 0,
           "Undertaker\n1000\nUndertaker\n1000\n", "");
    expect("yes 5 | head -n 1000000 | solver stress --input - knight true", 2, "",
           "stdin:1000000: the cases are past the limit of 999999");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
