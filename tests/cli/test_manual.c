/* Runs the examples of the manual, in their order and in one folder. */
#include "base/text.h"
#include "support/reports.h"

/* Writes each block of commands into N.sh, and the lines of output that follow it into N.want. */
#define SPLIT                                                                                      \
    "awk '/^.Sh/ { on = $2 == \"EXAMPLES\" } !on { next } /^.Ed/ { copying = 0 } "                 \
    "copying { print >(n \".sh\") } /^.Bd/ { copying = 1; n++; printf \"\" >(n \".want\") } "      \
    "sub(/^.Dl /, \"\") { print >(n \".want\") } END { print n }' \"$ROOT/src/cli/solver.1\""

TEST(each_example_works_and_prints_what_the_manual_says) {
    const char *const values[] = {"2 4",           "Undertaker",    "4 seconds", "21 cases",
                                  "We allow 5 s.", "2 of 2 passed", "",          "2 cases"};
    write_script("fake/ruby", "flawed knight");
    expect("mkdir -p class/a class/b data/one data/two; echo flawed knight >knight.py; "
           "echo flawed bishop | tee bishop.py class/a/a.py >class/b/b.py; : >class/a/README; "
           "echo '1\n2' >data/one/1.in; echo '2\n2 1\n0 0' >data/two/1.in",
           0, "", "");
    assert_int_equal(strtol(shell(SPLIT).out, NULL, 10), COUNT(values));
    for (int i = 1; i <= COUNT(values); i++) {
        assert_says(shell("sh -e %d.sh >got && cat got", i), 0, values[i - 1]);
        expect(
            phrase("awk -v n=$(wc -l <%d.want | xargs) 'NR <= n' got | diff - %d.want", i, i).text,
            0, "", "");
    }
    expect("cat data/*/*.out; grep -c '</svg>' route.svg", 0, "Undertaker\n0\nShorei\n1\n", "");
}

int main(void) {
    return run_suite(shell_enter_with_fake_python, shell_leave);
}
