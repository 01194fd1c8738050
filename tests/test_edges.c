/* Each limit on what we show or read, at its last value and one past it. */
#include "support/shell.h"

typedef struct {
    const char *command; /* with $k for the value */
    int last;
    const char *part; /* of its output, up to `last` and not after it */
} Edge;

#define ON_BOTH_STREAMS "k=%d; { %s; } 2>&1"

static void assert_edges(const Edge *edges, int count) {
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        assert_contains(shell(ON_BOTH_STREAMS, edge->last, edge->command).out, edge->part);
        const Outcome past = shell(ON_BOTH_STREAMS, edge->last + 1, edge->command);
        assert_true(strlen(past.out) > 0);
        assert_lacks(past.out, edge->part);
    }
}

/* The bishop in a corner, and enemies on the diagonal. */
#define DIAGONAL(size, enemies)                                                                    \
    "awk -v n=" size " -v e=" enemies " 'BEGIN { print n; for (r = 0; r < n; r++) { "              \
    "for (c = 0; c < n; c++) printf \"%d%s\", (r != c || r > e ? 0 : r ? 1 : 2), "                 \
    "(c < n - 1 ? \" \" : \"\\n\") } }' | "

TEST(explanations_show_more_up_to_their_limits) {
    const Edge edges[] = {
        {DIAGONAL("12", "$k") "solver bishop --format explain", 10, "times between"},
        {DIAGONAL("$k", "1") "solver bishop --format explain", 25, "B the bishop"},
        {"solver knight $k --move 1,2 --format explain", 25, "[ 0]"},
        {"solver knight $k --move 1,$((k - 1)) --map --format explain | tail -n 1", 1000,
         "svg draws it whole"},
    };
    assert_edges(edges, COUNT(edges));
}

TEST(a_line_of_a_table_may_fill_all_80_columns) {
    expect("seq 24 40 | solver knight --format explain | awk '/^a/ { print length }' | "
           "sort -n | tail -n 1",
           0, "80\n", "");
}

TEST(pictures_show_more_up_to_their_limits) {
    const Edge edges[] = {
        {DIAGONAL("$k", "1") "solver bishop --format svg", 50, "along the arrows.<"},
        {DIAGONAL("$k", "1") "solver bishop --format svg", 125, "stroke-dasharray=\"1\""},
        {DIAGONAL("60", "$k") "solver bishop --format svg", 50, "#fff\">49</text>"},
        {DIAGONAL("60", "$k") "solver bishop --format svg | grep -c arrow\\\"", 50, "50\n"},
        {"solver knight $k --move 1,2 --format svg", 25, "Numbers are leaps from the start."},
        {"solver knight $k --move 1,$((k - 1)) --map --format svg", 26, ">-1</text>"},
        {"solver knight $k --move 1,2 --map --format svg", 50, "class=\"rules\""},
    };
    assert_edges(edges, COUNT(edges));
}

#define REPEAT(character) "head -c $k /dev/zero | tr '\\0' '" character "'"

TEST(input_is_read_up_to_its_limits) {
    const Edge edges[] = {
        {DIAGONAL("12", "$k") "solver bishop --strict", 10, "Undertaker\n10\n"},
        {DIAGONAL("$k", "1") "solver bishop --strict", 100, "Undertaker\n1\n"},
        {"{ " REPEAT(" ") "; echo 2; } | solver knight | sed 's/^/table: /'", 1000000,
         "table: 1\n"},
        {"{ echo 10000; " REPEAT("0") "; } | solver bishop", 10000, "row"},
        {"{ echo 5; " REPEAT("x") "; } | solver knight", 24, "x'"},
    };
    assert_edges(edges, COUNT(edges));
}

TEST(a_report_shows_more_up_to_its_limits) {
    const Edge edges[] = {
        {DIAGONAL("$k", "1") "cat >stress-failure.in; solver stress --input stress-failure.in "
                             "bishop echo Shorei",
         11, ".in:\n11\n2 0 0"},
        {DIAGONAL("12", "$k") "cat >stress-failure.in; solver stress --input stress-failure.in "
                              "bishop echo Undertaker 99",
         10, "A best route"},
        {DIAGONAL("1002", "$k") "solver stress -q --input - bishop echo Undertaker 1000", 1000,
         "1 case had the right values"},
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
