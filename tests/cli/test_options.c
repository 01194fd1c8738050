/* Wrong command lines, and the help. */
#include "cli/options.h"
#include "support/shell.h"

TEST(usage_errors_exit_with_2) {
    const char *const cases[][2] = {
        {"", "expected a mode: knight, bishop or stress\n"},
        {"stress", "expected a mode: knight or bishop\n"},
        {"rook", "unknown mode 'rook'"},
        {"knight 0", "positive integer, not '0'"},
        {"knight -5", "positive integer, not '-5'"},
        {"knight 5.0", "positive integer, not '5.0'"},
        {"knight ''", "positive integer, not ''"},
        {"knight 6 7", "takes one N or else files, but it got '6' and '7'"},
        {"knight file 5", "'file' and '5'"},
        {"bishop --timeout 1", "--timeout needs stress; here the option is --time-limit\n"},
        {"knight 5 --timeout 1", "--timeout needs stress\n"},
        {"stress --time-limit 1 bishop true",
         "does not go with stress; here the option is --timeout\n"},
        {"stress --time-limit 1 knight true", "is --timeout\n"},
        {"knight nothing", "cannot read it as a file either"},
        {"help rook", "unknown mode 'rook'"},
        {"knight 5 --map", "--map needs --move"},
        {"knight 5 --map --move 1,2 --to 1,1", "--to does not go with it"},
        {"knight 5 --map --move 1,2 --from 5,5", "off the board"},
        {"knight --fast", "unknown option '--fast'"},
        {"knight 5 --quiet=1", "takes no value"},
        {"knight 5 --format", "--format needs judge, explain, json or svg"},
        {"knight 5 --format xml", "not 'xml'"},
        {"knight 5 --move 0,0", "not both 0"},
        {"knight 5 --move 1", "--move needs A,B"},
        {"knight 5 --move 1,2,3", "--move needs A,B"},
        {"knight 5 --from 5,0", "--from 5,0 is off the board"},
        {"knight 5 --to -1,-1", "--to needs a square"},
        {"knight 5 --time-limit 1", "only for bishop"},
        {"bishop --move 1,2", "only for knight"},
        {"bishop --time-limit 0", "above 0"},
        {"bishop --time-limit nan", "above 0"},
        {"bishop --size 5", "--size needs --generate"},
        {"bishop --generate 1 --format json", "--format json does not go with --generate"},
        {"bishop --suite ''", "--suite needs a folder"},
        {"knight 5 --suite .", "takes no N"},
        {"bishop --suite . --generate 1", "--suite does not go with --generate"},
        {"bishop --generate 1 board.txt", "reads no file"},
        {"bishop --generate 18446744073709551616", "needs a seed"},
        {"bishop --generate 1 --size 0", "from 1 to 10000"},
        {"bishop --generate 1 --size 2 --enemies 4", "there is room for 3"},
        {"\"$(printf '\\033[2J')\"", "unknown mode '\\x1B[2J'"},
        {"knight 5 --seed 1", "--seed needs stress"},
        {"bishop --internal enemies", "unknown option"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell("solver %s", cases[i][0]);
        assert_int_equal(got.status, 2);
        assert_string_equal(got.out, "");
        assert_contains(got.err, cases[i][1]);
        assert_contains(got.err, "--help'.\n");
    }
}

TEST(help_fits_one_screen) {
    const char *const cases[][2] = {{"--help", "Exit status"},     {"knight -h", "--move"},
                                    {"-h bishop", "--generate"},   {"help", "Exit status"},
                                    {"help stress", "knight 21;"}, {"stress bishop -h", "--input"},
                                    {"help knight", "--map"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_contains(shell("solver %s", cases[i][0]).out, cases[i][1]);
        assert_string_equal(shell("solver %s | awk 'length > 80 || NR > 23'", cases[i][0]).out, "");
    }
    expect("solver --version", 0, "solver " SOLVER_VERSION "\n", "");
    expect("solver -V", 0, "solver " SOLVER_VERSION "\n", "");
    expect("solver stress --version", 0, "solver " SOLVER_VERSION "\n", "");
}

TEST(the_manual_names_every_option) {
    /* The manual writes --name as Fl -name. */
    const Outcome got = shell(
        "cd \"$ROOT\"; grep -oE '\"--?[a-zA-Z][a-z-]*\"' src/cli/option_table.c | tr -d '\"' | "
        "sort -u "
        "| "
        "while read -r name; do grep '^\\.It' src/cli/solver.1 | grep -qE \"Fl ${name#-}( |$)\" && "
        "echo named || echo $name >&2; done | wc -l");
    assert_string_equal(got.err, "");
    assert_true(strtol(got.out, NULL, 10) >= 21);
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
