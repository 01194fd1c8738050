/* The designed set against the solutions of tests/flawed/. */
#include "base/text.h"
#include "support/shell.h"

#define HASH_FACTORS "17 31 32 33 37 99"

/* Each mistake of tests/flawed/, with the numbers that it is tried with. */
static const char *const mistakes[][2] = {
    {"corner-unread", "0 1 2 3"},
    {"far-corner-unread", "0 1 2 3"},
    {"rows-read", "10 50 64 99"},
    {"columns-read", "10 50 64 99"},
    {"enemies-read", "8 9"},
    {"line-buffer", "128 198"},
    {"one-a-diagonal", "0"},
    {"one-a-row", "0"},
    {"one-a-column", "0"},
    {"row-ends-at-bishop", "0"},
    {"key-by", "10 " HASH_FACTORS},
    {"key-replaced-by", HASH_FACTORS},
    {"column-key-by", HASH_FACTORS},
    {"column-key-replaced-by", HASH_FACTORS},
    {"key-by-size-less-one", "0"},
    {"key-by-joined-digits", "0"},
    {"origin-means-missing", "0"},
    {"parity", "0"},
    {"unchecked", "1 2 3 4 5 6 7 8 9 10"},
    {"last-unchecked", "1 2 10"},
    {"unchecked-before-bishop", "0"},
    {"unchecked-in-line", "0 1"},
    {"unchecked-beyond", "1 50 98"},
    {"negative-remainder", "0"},
    {"negative-colour", "0"},
    {"colour-by-product", "0"},
    {"checked-in-pairs", "0"},
    {"colour-by-index", "0"},
    {"colour-assumed", "0 1"},
    {"both-gaps-even", "0"},
    {"enemies-compared", "0"},
    {"diagonals-only", "0"},
    {"strays-cancel", "0"},
    {"all-must-stray", "0"},
    {"empty-is-shorei", "1 2 100"},
    {"manhattan", "0"},
    {"half-manhattan", "0"},
    {"row-sign-lost", "0"},
    {"column-sign-lost", "0"},
    {"straight-leg-costs-more", "2 90"},
    {"rounded-euclid", "0"},
    {"sliding", "0"},
    {"longest-leg", "50 98"},
    {"edge-detour", "0 1 2 3"},
    {"order-by-manhattan", "0"},
    {"order-by-squares", "0"},
    {"few-nearest", "1 2 3 4 5 6 7 8"},
    {"few-nearest-later", "1 2 3 4 5 6"},
    {"nearest-at-start", "0"},
    {"never-back-up", "0 50"},
    {"nearest-or-farthest", "0"},
    {"neighbour-at-once", "0"},
    {"farthest-last", "0"},
    {"never-first", "1 2 3 4 5 6 7 8 9 10"},
    {"never-last", "1 2 3 4 5 6 7 8 9 10"},
    {"return", "0"},
    {"best-round-trip", "0"},
    {"free-start", "0"},
    {"memory-without-place", "0"},
    {"nearest", "0 1 2 3"},
    {"nearest-from", "8 9 10"},
    {"local-search", "1 2 3"},
    {"reading-order", "0"},
    {"insertion", "0"},
    {"shuffles", "100000"},
    {"beam", "2 10 100 1000 5000"},
    {"merging-beam", "100 1000 1200"},
    {"local-search-from-each", "1 2 3"},
    {"between-dropped", "0 1 2 3"},
    {"farthest-pair-barred", "3 4 10"},
    {"closest-pair-joined", "3 4 10"},
    {"ends-outermost", "3 10"},
    {"nearest-not-last", "3 10"},
    {"tree", "0"},
    {"first-order-skipped", "1 2 10"},
    {"last-order-skipped", "1 2 10"},
    {"pruned-at-two-a-capture", "0"},
    {"pruned-by-farthest-twice", "0"},
    {"line-span", "0 1 2 3"},
    {"line-nearest", "0 1 2 3"},
    {"line-from-one-end", "0 1 2 3 4 5 6 7"},
    {"empty", "0"},
    {"infinity", "100 200 400 435"},
    {"infinity-in-sizes", "2 3 4"},
    {"infinity-is-area", "0"},
    {"infinity-by-enemies", "0"},
    {"wraps-at", "128 256"},
};

/* It stops at the first wrong byte. A crash only cuts the output short, which does not count. */
static bool answers_wrongly(const char *mistake, long number, const char *right) {
    char command[100];
    snprintf(command, sizeof command, "exec flawed %s %ld <all", mistake, number);
    FILE *const answers = popen(command, "r");
    int byte = getc(answers);
    for (; byte != EOF && byte == *right; byte = getc(answers))
        right++;
    pclose(answers);
    return byte != EOF;
}

/* Gives how many of these numbers let a mistake pass on the boards in the file `all`. */
static int count_missed(const char *mistake, const char *numbers, const char *right) {
    int missed = 0;
    for (char *rest = (char *)numbers; rest[strspn(rest, " ")] != '\0';) {
        const long number = strtol(rest, &rest, 10);
        if (!answers_wrongly(mistake, number, right)) {
            print_error("%s passes with %ld\n", mistake, number);
            missed++;
        }
    }
    return missed;
}

/* Joins the boards, and gives their answers as `flawed` writes them. */
static char *join_boards(const char *files) {
    expect(phrase("solver bishop --suite set --quiet; cat %s >all; flawed bishop <all >want; "
                  "tr -d '\\r' <want >plain; solver bishop all | cmp - plain",
                  files)
               .text,
           0, "", "");
    return read_file("want");
}

TEST(the_set_catches_every_mistake) {
    char *const right = join_boards("set/*.in");
    int missed = 0;
    for (int i = 0; i < COUNT(mistakes); i++)
        missed += count_missed(mistakes[i][0], mistakes[i][1], right);
    free(right);
    assert_int_equal(missed, 0);
}

TEST(and_every_key_that_two_states_can_share) {
    char *const right = join_boards("set/*-one-key.in set/*.in"); /* most fail soon on the first */
    expect("flawed list-keys | wc -w | xargs", 0, "486\n", "");
    const char *const members = shell("flawed list-keys").out;
    assert_int_equal(count_missed("keys", members, right), 0);
    free(right);
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
