/* Each limit on what the formats show, at its last value and one past it. */
#include "support/edges.h"

TEST(explanations_show_more_up_to_their_limits) {
    const EdgeCase edges[] = {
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
    const EdgeCase edges[] = {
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

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
