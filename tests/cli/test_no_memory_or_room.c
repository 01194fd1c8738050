/* Whole runs in which an allocation or a write fails, at each place in turn. */
#include "bishop.h"
#include "cli/answer.h"
#include "cli/options.h"
#include "cli/streams.h"
#include "format/format.h"
#include "support/layouts.h"
#include "support/testing.h"

typedef struct {
    ExitCode code;
    char out[1 << 16], err[256];
} Result;

/* Runs the command line on a board with so many enemies, with room for so much output. After so
 * many allocations one fails, unless that number is -1. */
static void run(const char *command, int enemies, size_t room, int successes, Result *result) {
    char words[100], *argv[10] = {0};
    int argc = 0;
    snprintf(words, sizeof words, "solver %s", command);
    for (char *word = strtok(words, " "); word != NULL; word = strtok(NULL, " "))
        argv[argc++] = word;
    Options options;
    assert_true(options_read(argv, &options, stderr));

    *result = (Result){0};
    const Streams streams = {tmpfile(), fmemopen(result->out, room, "w"),
                             fmemopen(result->err, sizeof result->err, "w")};
    BishopBoard board;
    layout_board(LAYOUT_DENSE, enemies, 1, &board);
    format_board(streams.in, &board);
    rewind(streams.in);
    fail_allocation_after(successes);
    result->code = run_cases(&options, streams);
    options_free(&options);
    fclose(streams.in);
    fclose(streams.out);
    fclose(streams.err);
}

static void fail_each_allocation(const char *command, int enemies) {
    static Result result;
    for (int successes = 0;; successes++) {
        run(command, enemies, sizeof result.out, successes, &result);
        if (!fail_allocation_after(-1)) {
            assert_true(successes > 0);
            assert_int_equal(result.code, CODE_ANSWERED);
            return;
        }
        assert_int_equal(result.code, CODE_FAILED);
        assert_string_equal(result.out, "");
        assert_contains(result.err, "out of memory");
    }
}

TEST(every_failed_allocation_is_reported) {
    fail_each_allocation("knight 30", 0);
    fail_each_allocation("knight 8 --move 1,2", 0);
    fail_each_allocation("knight 8 --move 1,2 --to 1,1", 0);
    fail_each_allocation("knight 8 --move 1,2 --map", 0);
    fail_each_allocation("bishop", 5);
    fail_each_allocation("bishop", 20);
}

TEST(so_is_one_for_the_command_line) {
    for (int successes = 0; successes < 2; successes++) {
        char message[100] = "";
        FILE *const err = fmemopen(message, sizeof message, "w");
        Options options;
        fail_allocation_after(successes);
        assert_false(options_read((char *[]){"solver", "knight", "5", NULL}, &options, err));
        assert_true(fail_allocation_after(-1));
        options_free(&options);
        fclose(err);
        assert_contains(message, "out of memory");
    }
}

TEST(output_that_is_cut_short_is_reported) {
    static Result result;
    const char *const cases[] = {"knight 20", "knight 20 --move 1,2", "knight 9 --move 1,2 --map",
                                 "bishop"};
    const char *const formats[] = {"judge", "explain", "json", "svg"};
    for (int i = 0; i < COUNT(cases) * COUNT(formats); i++) {
        char command[80];
        snprintf(command, sizeof command, "%s --format %s", cases[i / 4], formats[i % 4]);
        run(command, 5, sizeof result.out, -1, &result);
        assert_int_equal(result.code, CODE_ANSWERED);
        const size_t length = strlen(result.out);
        for (size_t room = length - 1; room > 0; room /= 3) {
            run(command, 5, room, -1, &result);
            assert_int_equal(result.code, CODE_FAILED);
            assert_contains(result.err, "cannot write");
        }
    }
}

int main(void) {
    return run_suite(NULL, NULL);
}
