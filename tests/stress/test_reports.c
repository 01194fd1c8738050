/* Judging and reporting, from runs that are made up. No process is started.
 * This is the one place that pins the sentences of a report. */
#include "base.h"
#include "base/text.h"
#include "bishop.h"
#include "grid.h"
#include "knight.h"
#include "platform.h"
#include "puzzle/case.h"
#include "puzzle/mode.h"
#include "stress/compile/build.h"
#include "stress/compile/checks.h"
#include "stress/compile/source.h"
#include "stress/compile/warnings.h"
#include "stress/plan/plan.h"
#include "stress/report/failure.h"
#include "stress/report/pass.h"
#include "stress/report/report.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"
#include "stress/search/coverage.h"
#include "stress/search/diagnose.h"
#include "stress/search/doubts.h"
#include "stress/search/trial.h"
#include "stress/search/verdict.h"
#include "support/reports.h"
#include "testset/series.h"

#define TABLE_5 "4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1\n"
#define TABLE_6 "5 4 3 2 5\n4 -1 2 -1 -1\n3 2 -1 -1 -1\n2 -1 -1 -1 -1\n5 -1 -1 -1 1\n"
#define UBSAN "a.c:7:12: runtime error: index -1 out of bounds for type 'int [25]'\n"

static Trial trial;
static Diagnosis diagnosis;
static Warnings warnings;
static char report[1 << 14];

static FILE *begin_report(void) {
    return fmemopen(report, sizeof report, "w");
}

/* A run that ended well with this output: for n = 5, or on a board whose answer is 1. */
static void make_up(Mode mode, const char *output) {
    case_free(&trial.test);
    diagnosis = (Diagnosis){0};
    warnings.count = 0;
    trial = (Trial){.right = text_of(mode == MODE_KNIGHT ? TABLE_5 : "Undertaker\n1\n"),
                    .run = {.program.seconds = 2, .state = RUN_ENDED, .output = text_of(output)}};
    series_make(mode, mode == MODE_KNIGHT ? 1 : 3, 0, &trial.test);
    assert_true(case_solve(&trial.test, (Observer){0}));
}

static int free_trial(void **state) {
    (void)state;
    case_free(&trial.test);
    return 0;
}

static Verdict judged(void) {
    return trial.verdict = verdict_of(&trial.run, case_size(&trial.test), trial.right);
}

static const char *failure(Verdict expected) {
    assert_int_equal(judged(), expected);
    const Source source = {.given = "my/a.c",
                           .language = language_of_file("a.c"),
                           .copy = {"a.c"},
                           .text = text_of("1\n2\n3\n4\n5\n6\n    x = a[i];\r\n8\n")};
    const Report made_up = {.out = begin_report(),
                            .plan = &(StressPlan){.mode = trial.test.mode,
                                                  .self = "solver",
                                                  .command = (const char *[]){"a", NULL}},
                            .source = &source,
                            .warnings = &warnings,
                            .trial = &trial,
                            .saved = "saved.in"};
    report_verdict(&made_up);
    report_failure(&made_up, &diagnosis);
    fclose(made_up.out);
    return report;
}

TEST(only_line_ends_and_trailing_blanks_are_no_difference) {
    const struct {
        const char *output;
        Verdict verdict;
    } cases[] = {
        {"Undertaker\n1\n", VERDICT_RIGHT},    {"Undertaker \t\r\n1", VERDICT_RIGHT},
        {"Undertaker\n1 \n\n", VERDICT_RIGHT}, {"Undertaker 1\n", VERDICT_LAYOUT},
        {"\nUndertaker\n1\n", VERDICT_LAYOUT}, {"Undertaker\n\n1\n", VERDICT_LAYOUT},
        {"Undertaker\n 1\n", VERDICT_LAYOUT},  {"Undertaker\n01\n", VERDICT_WRONG},
        {"undertaker\n1\n", VERDICT_WRONG},    {"Undertaker\n", VERDICT_WRONG},
        {"Undertaker\n1\n1\n", VERDICT_WRONG}, {"Undertaker\n10\n", VERDICT_WRONG},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        make_up(MODE_BISHOP, cases[i].output);
        assert_int_equal(judged(), cases[i].verdict);
    }
}

TEST(wrong_cells_are_counted_and_marked) {
    make_up(MODE_KNIGHT, "4 -1 2 8\n-1 2 4 4\n2 4 0 0\n8 4 0 10\n");
    assert_string_equal(
        failure(VERDICT_WRONG),
        "Wrong answer on case 1, 001-size-5 (n = 5).\n\n"
        "The input, saved as saved.in:\n5\n\n"
        "6 of 16 values are wrong.\n"
        "Your table, with the right value in [ ] after each wrong one:\n"
        "a\\b     1     2     3     4\n"
        "  1     4 -1[4]     2     8\n"
        "  2 -1[4]     2     4     4\n"
        "  3     2     4 0[-1] 0[-1]\n"
        "  4     8     4 0[-1] 10[1]\n"
        "The first wrong pair is (a,b) = (1,2): your answer is -1, the right one 4.\n"
        "A shortest path: 0,0 > 2,1 > 0,2 > 2,3 > 4,4\n"
        "To see it drawn: solver knight 5 --move 1,2 --format explain\n");
}

/* A run for this n whose table is right, but for a 99 at the start of so many rows from row 2. */
static void spoil_table(int n, int rows) {
    static char right[8000], given[8000];
    make_up(MODE_KNIGHT, "");
    case_free(&trial.test);
    trial.test.knight_size = n;
    assert_true(case_solve(&trial.test, (Observer){0}));
    for (int copy = 0; copy < 2; copy++) {
        FILE *const out = fmemopen(copy == 0 ? right : given, sizeof right, "w");
        int *const values = trial.test.table.counts.values;
        for (int a = 2; copy == 1 && a < 2 + rows; a++)
            values[a * n + 1] = 99;
        case_write_answer(out, &trial.test);
        fclose(out);
    }
    case_free(&trial.test);
    assert_true(case_solve(&trial.test, (Observer){0}));
    trial.right = text_of(right);
    trial.run.output = text_of(given);
}

TEST(a_large_table_shows_its_first_wrong_rows_up_to_the_judges_size) {
    spoil_table(9, 1);
    assert_contains(failure(VERDICT_WRONG), "Your table, with");
    assert_contains(report, "\n  8 ");
    spoil_table(10, 1);
    assert_contains(failure(VERDICT_WRONG), "A part of your table, with");
    assert_lacks(report, "\n  1 ");
    spoil_table(25, 9);
    assert_contains(failure(VERDICT_WRONG), " 23 24\n  2 99[16] 12 ");
    assert_contains(report, "\n  9 ");
    assert_lacks(report, "\n 10 ");
    assert_contains(report, "(a,b) = (2,1): your answer is 99, the right one 16.\n"
                            "A shortest path: 0,0 > ");
    assert_lacks(report, "...");
    assert_contains(report, " > 24,24\nTo see it drawn: solver knight 25 --move 2,1 ");
    spoil_table(26, 1);
    assert_contains(failure(VERDICT_WRONG), "1 of 625 values is wrong.\nThe first wrong pair");
    spoil_table(40, 1);
    assert_contains(failure(VERDICT_WRONG), " > ... > ");
}

/* A run on a board with the bishop at 0,4, and enemies in the given columns of row 0. */
static void line_up(int size, const int *columns, int count, const char *output,
                    const char *right) {
    make_up(MODE_BISHOP, output);
    case_free(&trial.test);
    trial.test.board = (BishopBoard){.size = size, .bishop = {0, 4}};
    for (int i = 0; i < count; i++)
        bishop_add_enemy(&trial.test.board, (Square){0, columns[i]});
    assert_true(case_solve(&trial.test, (Observer){0}));
    trial.right = text_of(right);
}

TEST(a_wrong_route_gets_the_right_one_and_the_input) {
    line_up(15, (int[]){0, 6, 14}, 3, "Undertaker\n22\n", "Undertaker\n18\n");
    assert_contains(failure(VERDICT_WRONG),
                    "\n\nThe input, saved as saved.in:\n"
                    "    n = 15, and the bishop at 0,4 (row,column from 0)\n"
                    "    enemies: 0,0 0,6 0,14\n\n"
                    "Your answer:  Undertaker 22\nRight answer: Undertaker 18\n"
                    "A best route, as row,column from 0, with the seconds so far:\n"
                    "    0,4 > 0,0 (4) > 0,6 (10) > 0,14 (18)\n"
                    "To see it drawn: solver bishop --format explain saved.in\n");
    assert_lacks(report, "nearest");
    line_up(11, (int[]){1}, 1, "Undertaker 3", "Shorei");
    assert_contains(failure(VERDICT_WRONG), "and the enemy at 0,1 has the other.\n");
    assert_contains(report, "saved.in:\n11\n0 1 0 0 2 0 0 0 0 0 0\n0 0 0 ");
    line_up(12, NULL, 0, "Shorei", "Undertaker 0");
    assert_contains(failure(VERDICT_WRONG), "(row,column from 0)\n    enemies: none\n");
}

TEST(a_route_is_shown_for_up_to_10_enemies) {
    const int columns[] = {6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26};
    line_up(30, columns, 10, "Shorei", "Undertaker 20");
    assert_contains(failure(VERDICT_WRONG), " > 0,14 (10)\n    > 0,16 (12) > ");
    assert_contains(report, " 0,22 0,24\n");
    line_up(30, columns, 11, "Shorei", "Undertaker 22");
    assert_contains(failure(VERDICT_WRONG), "Undertaker 22\nTo see it drawn");
    assert_contains(report, " 0,22 0,24 and 1 more\n");
}

TEST(smaller_inputs_give_observations_and_no_cause) {
    const int columns[] = {6, 8, 10, 12, 14, 16, 18, 20};
    line_up(30, columns, 7, "Shorei", "Undertaker 14");
    trial.lessons = (Lessons){.needs_each_enemy = true, .passing_size = 29};
    assert_contains(failure(VERDICT_WRONG),
                    "\nIt passed on a smaller board, n = 29, with as many enemies.\n\nYour");
    line_up(30, columns, 8, "Shorei", "Undertaker 16");
    trial.lessons = (Lessons){.needs_each_enemy = true};
    assert_contains(failure(VERDICT_WRONG),
                    "0,20\nIt passes with 7 of these enemies, whichever one we take away.\n\nYour");
    make_up(MODE_KNIGHT, "");
    trial.lessons.passing_size = 4;
    assert_contains(failure(VERDICT_WRONG), "\n5\nIt passed the smaller cases, up to n = 4.\n\n");
}

TEST(an_input_outside_the_judges_limits_is_called_so_in_the_first_line) {
    const int columns[] = {6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26};
    const char *const outside = "), but Baekjoon gives at most n = 100 and 10 enemies.";
    line_up(100, columns, 10, "Shorei", "Undertaker 20");
    assert_lacks(failure(VERDICT_WRONG), "Baekjoon");
    line_up(101, columns, 10, "Shorei", "Undertaker 20");
    assert_first_line(failure(VERDICT_WRONG), outside);
    line_up(100, columns, 11, "Shorei", "Undertaker 22");
    assert_first_line(failure(VERDICT_WRONG), outside);
    for (int n = 4; n <= 26; n++) {
        spoil_table(n, 1);
        const bool is_said =
            strstr(failure(VERDICT_WRONG), "), but HackerRank gives only n = 5 to 25.\n") != NULL;
        assert_int_equal(is_said, n == 4 || n == 26);
    }
}

TEST(a_marked_table_and_a_path_fit_100_columns_and_hold_the_first_wrong_value) {
    static char given[8000];
    for (int first = 0; first < 24; first++) {
        spoil_table(25, 0);
        Text right = trial.right;
        char *end = given;
        for (int i = 0; i < 24 * 24; i++) {
            const Text word = text_take_word(&right);
            end += i < first ? sprintf(end, "%.*s ", (int)word.length, word.bytes)
                             : sprintf(end, "%d ", -1000 - i);
        }
        trial.run.output = text_of(given);
        assert_line(failure(VERDICT_WRONG), "^  1 ", phrase("%d[", -1000 - first).text);
        int leaps = 0;
        for (Text rest = text_of(report); rest.length > 0;) {
            const Text line = text_take_line(&rest);
            assert_between(line.length, 0, 100);
            for (size_t i = 0; i < line.length; i++)
                leaps += line.bytes[i] == '>' ? 1 : 0;
        }
        assert_int_equal(leaps, max_int(leap_count_at(&trial.test.table.counts, 1, first + 1), 0));
    }
}

TEST(a_diagnosis_gives_what_the_runs_have_shown) {
    static Trial other;
    other = (Trial){.verdict = VERDICT_RIGHT, .run.program = {.checks = CHECK_UNSET, .stack = 8}};
    const struct {
        Diagnosis diagnosis;
        const char *words;
    } cases[] = {
        {{.passes_again = true, .other_build = &other},
         "We ran this input again, and it passed. So the replay may pass too.\n"},
        {{.nearest_first_boards = 8},
         "Here and on 8 more boards, your answer is the time of always going to the nearest\n"
         "enemy. On each of them, another order is faster.\n"},
        {{.other_build = &other}, ""},
        {{.uses_freopen = true},
         "Your program gave the same output for another input, and it has freopen even with\n"
         "ONLINE_JUDGE defined. The judge gives no file, only standard input and output.\n"},
        {{.small_stack = &other},
         "We also ran it with only 8 MB of stack, and that was too little for its recursion.\n"},
        {{0}, ""}};
    for (int i = 0; i < COUNT(cases); i++) {
        make_up(MODE_BISHOP, "Shorei");
        diagnosis = cases[i].diagnosis;
        assert_contains(failure(VERDICT_WRONG),
                        phrase("enemies: 1).\n%s\nThe input", cases[i].words).text);
    }
}

TEST(the_warnings_come_only_with_builds_that_differ) {
    static Trial checked = {.verdict = VERDICT_WRONG, .run.program.checks = CHECK_UNSET};
    static Trial zeros = {.verdict = VERDICT_RIGHT};
    make_up(MODE_BISHOP, "Shorei");
    warnings = (Warnings){.count = 1, .list = {{.line = 7, .words = {"'i' is unset"}}}};
    diagnosis = (Diagnosis){.other_build = &checked, .with_zeros = &zeros};
    assert_lacks(failure(VERDICT_WRONG), "unset");
    diagnosis.builds_differ = true;
    assert_contains(
        failure(VERDICT_WRONG),
        "We built your program in several ways, and they behave differently on this input:\n"
        "    built as at the judge: wrong answer\n"
        "    with checks, and junk in all new memory: another wrong answer\n"
        "    with 0 in each new variable: right answer\n"
        "This often means that it reads a variable, or other memory, before that has a value.\n"
        "The compiler has warned about these lines. Some of them may be harmless:\n"
        "    my/a.c:7: 'i' is unset\n\n");
    trial.run.errors = text_of(UBSAN);
    trial.lessons.ends_only_with_zeros = true;
    assert_contains(
        failure(VERDICT_FINDING),
        "If we put junk into each new variable, your program does not finish on this input. If we "
        "put\n"
        "0 there, it ends at once. So it reads a variable before that has a value.\nThe compiler");
}

TEST(each_line_of_a_finding_comes_from_its_own_trace) {
    const char *const log =
        "==1==ERROR: AddressSanitizer: heap-use-after-free\n    #0 0x1 in f %s\n\n"
        "freed by thread T0 here:\n    #0 0x2 in g %s\n\n"
        "previously allocated by thread T0 here:\n    #0 0x3 in h %s\n\nSUMMARY: a.c:8\n";
    const char *const cases[][4] = {
        {"a.c:7", "a.c:3", "a.c:2", "That memory was freed in line 3.\n"},
        {"x.h:7", "x.h:3", "a.c:2", "allocated in line 2."},
        {"a.c:7", "x.h:3", "x.h:2", "this use.\nThe judge"}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Phrase text = phrase(log, cases[i][0], cases[i][1], cases[i][2]);
        make_up(MODE_KNIGHT, "");
        trial.run.log = text_of(text.text);
        assert_contains(failure(VERDICT_FINDING), cases[i][3]);
        assert_int_equal(strstr(report, "Look at my/") != NULL, cases[i][0][0] == 'a');
    }
}

TEST(a_heading_is_never_empty) {
    make_up(MODE_KNIGHT, "");
    trial.run.errors = text_of("AddressSanitizer:DEADLYSIGNAL\n\n");
    assert_lacks(failure(VERDICT_WRONG), "standard error");
}

TEST(a_line_that_a_check_names_comes_first_and_with_no_guess) {
    static Trial other;
    other = (Trial){.verdict = VERDICT_FINDING, .run.errors = text_of(UBSAN)};
    make_up(MODE_BISHOP, "Shorei");
    diagnosis = (Diagnosis){.other_build = &other, .nearest_first_boards = 8};
    assert_contains(failure(VERDICT_WRONG),
                    "enemies: 1).\nA build with checks stops on this input.\nLook at my/a.c:7:\n");
    assert_contains(report, "'int [25]'\n\nThe input");
}

TEST(only_the_calls_of_a_stack_trace_are_folded) {
    make_up(MODE_KNIGHT, "");
    trial.run.errors = text_of("1\n2\n1\n2\n2\n3\n");
    assert_contains(failure(VERDICT_WRONG), "error:\n    1\n    2\n    1\n    2\n    2\n    3\n\n");
    trial.run.errors =
        text_of("Oops\n\tat f\n\tat g\n\tat f\n\tat g\n\tat main\ncc1: At top level:\n");
    assert_contains(failure(VERDICT_WRONG),
                    "error:\n    Oops\n    \tat f\n    \tat g\n    \tat main\n\n");
}

TEST(a_finding_outside_our_copy_keeps_its_own_place) {
    make_up(MODE_KNIGHT, TABLE_5);
    trial.run.errors = text_of("src/b.cpp:7:10: runtime error: shift\n");
    assert_contains(failure(VERDICT_FINDING),
                    "\nLook at src/b.cpp:7:10.\nThe check says:\n    shift\n");
    trial.run.errors = text_of(
        "==1==ERROR: AddressSanitizer: ABRT on unknown address 0x1\n    #0 0x2 in f b.cpp:9\n");
    assert_contains(
        failure(VERDICT_FINDING),
        "\nLook at these calls, innermost first:\n        #0 0x2 in f b.cpp:9\n"
        "The program was stopped by a check of the library, an assert, an exception or a trap.\n");
    assert_lacks(report, "ABRT");
}

TEST(a_wrong_answer_is_named_for_what_it_is) {
    const char *const knights[][2] = {
        {TABLE_6, "25 values, where n = 5 needs 16.\n"},
        {"4 4 2 8 4", "5 values, where n = 5 needs 16.\nYour output starts:\n    4 4 2 8 4\n"},
        {"Enter n: 4", "'Enter' is not an integer"},
        {"4 4 2 8 4 2 4 4 2 4 -1 -1 8 4 -1 1 7", "The answer is right, but '7' follows"},
        {"\xEF\xBB\xBF" TABLE_5, "'\\xEF\\xBB\\xBF4' is not an integer"},
        {" \n", "\n\nWe found no answer on standard output or in OUTPUT_PATH.\n"
                "A writer holds its text back until you flush or close it.\n"},
        {"a = 1\n4 4 2 8\na = 2\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1",
         "The right answer is there, but among other lines. Your output starts:\n    a = 1\n"},
    };
    for (int i = 0; i < COUNT(knights); i++) {
        make_up(MODE_KNIGHT, knights[i][0]);
        assert_contains(failure(VERDICT_WRONG), knights[i][1]);
        assert_lacks(report, "shortest path");
    }
    const char *const bishops[][2] = {
        {"Undertaker\n2", "Your answer:  Undertaker 2\nRight answer: Undertaker 1\n"},
        {"\xEF\xBB\xBFUndertaker 1", "are a byte-order mark"},
        {"Und\xD0\xB5rtaker 1", "Und\\xD0\\xB5rtaker"},
    };
    for (int i = 0; i < COUNT(bishops); i++) {
        make_up(MODE_BISHOP, bishops[i][0]);
        assert_contains(failure(VERDICT_WRONG), bishops[i][1]);
        assert_contains(report, "    0,0 > 1,1 (1)\n");
    }
    trial.run.output = (Text){"Undertaker\n1\0", 13};
    trial.run.errors = text_of("\xD0\xB5\xE2\x80\x98\x1B\xE2\x80\x8B");
    assert_contains(failure(VERDICT_WRONG), "Undertaker 1\\x00\n");
    assert_contains(report, "error:\n    \xD0\xB5\xE2\x80\x98\\x1B\\xE2\\x80\\x8B\n");
}

TEST(a_crash_has_its_name_and_what_was_written) {
    make_up(MODE_KNIGHT, "4 4 2");
    trial.run.process = (Process){.status = 139, .crash = CRASH_MEMORY};
    assert_first_line(failure(VERDICT_CRASH),
                      "^Crash with exit status 139: a segmentation fault on case 1");
    assert_contains(report, "\n5\n\nIts output has 3 of the 16 values.\n");
    trial.run.process = (Process){.status = 2, .chose_status = true};
    trial.run.output = text_of(TABLE_5);
    assert_contains(
        failure(VERDICT_CRASH),
        ").\nYour main does not return 0, or the program calls exit with another number.\n\n"
        "The input, saved as saved.in:\n5\n\nIts answer is right.\n");
    make_up(MODE_BISHOP, "");
    trial.run.process = (Process){.status = 0xC0000094, .crash = CRASH_DIVISION};
    assert_contains(failure(VERDICT_CRASH), "exit status 0xC0000094: a division by zero on case 3");
}

TEST(a_runtimes_own_words_get_their_meaning) {
    const char *const cases[][2] = {{"no main manifest attribute", "must stand at the top level"},
                                    {"RecursionError: maximum", "sys.setrecursionlimit"},
                                    {"java.lang.StackOverflowError", "or it is too deep"},
                                    {"Stack overflow.", "too deep"},
                                    {"call stack size", "too deep"},
                                    {"goroutine stack exceeds", "too deep"},
                                    {"ModuleNotFoundError: x",
                                     "We hide the packages that are installed on this computer, "
                                     "because the judge has only the\nstandard library.\n"},
                                    {"code: 'MODULE_NOT_FOUND'", "We hide"},
                                    {"stack-overflow", "local arrays are too large"},
                                    {"-16843010", "without a first value"},
                                    {"-1431655766", "first value"},
                                    {"-1094795586", "first value"},
                                    {"0xfefefefe", "first value"},
                                    {"0xaaaaaaaa", "first value"},
                                    {"0xbebebebe", "first value"},
                                    {"load of value 254,", "first value"},
                                    {"load of value 190,", "first value"},
                                    {"stack-buffer-overflow", "a local array"},
                                    {"global-buffer-overflow", "a global array"},
                                    {"use-after-free", "given back"},
                                    {"SEGV", "outside the program's memory"},
                                    {"RecursionError: call stack size", "sys.setrecursionlimit"}};
    for (int i = 0; i < COUNT(cases); i++) {
        make_up(MODE_KNIGHT, "");
        trial.run.process.status = 1;
        trial.run.errors = text_of(cases[i][0]);
        assert_contains(failure(VERDICT_CRASH), cases[i][1]);
    }
}

TEST(a_finding_is_its_line_its_sentence_and_the_users_calls) {
    static Trial plain = {.verdict = VERDICT_RIGHT};
    make_up(MODE_BISHOP, "");
    diagnosis.other_build = &plain;
    trial.run.program.checks = CHECK_ADDRESSES;
    trial.run.log = text_of("==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6 at\n"
                            "READ of size 4\n"
                            "    #0 0x1 in memset /lib/data.c:3\n"
                            "    #1 0x2 in go(int, int) /tmp/a.c:7:5\n"
                            "    #2 0x3 in go(int, int) /tmp/a.c:8\n"
                            "    #3 0x3 in go(int, int) /tmp/a.c:8\n"
                            "    #4 0x4 in main /tmp/a.c:21\n\n"
                            "0x6 is located 0 bytes after 36-byte region [0x1,0x6)\n"
                            "allocated by thread T0 here:\n"
                            "    #0 0x5 in malloc /lib/asan.cpp:77\n"
                            "    #1 0x6 in main /tmp/a.c:19\n");
    assert_string_equal(failure(VERDICT_FINDING),
                        "Undefined behaviour on case 3, 003-one-step (n = 2, enemies: 1).\n"
                        "Look at my/a.c:7:\n    x = a[i];\n"
                        "The check says:\n    heap-buffer-overflow\n"
                        "    located 0 bytes after 36-byte region\n"
                        "That is outside the memory from malloc, new or a vector.\n"
                        "That memory was allocated in line 19.\n"
                        "The calls, innermost first: go (line 7), go (line 8), main (line 21).\n"
                        "The judge may accept such code by luck, but it may also reject it.\n\n"
                        "The input, saved as saved.in:\n2\n2 0\n0 1\n\n"
                        "Without the checks, your program gives the right answer here.\n");
    plain = trial;
    plain.verdict = VERDICT_WRONG;
    plain.run = (Run){.state = RUN_ENDED, .output = text_of("Shorei")};
    assert_contains(failure(VERDICT_FINDING),
                    "0 1\n\nWithout the checks, the verdict here is: wrong answer.\n\n"
                    "Your answer:  Shorei\n");
    /* A command has no other build. */
    trial.run.program.checks = 0;
    trial.run.process.status = 1;
    assert_lacks(failure(VERDICT_FINDING), "answer");
}

TEST(a_sanitizer_report_fails_a_right_answer) {
    make_up(MODE_KNIGHT, TABLE_5);
    trial.run.errors = text_of("debugging a.c:1\n" UBSAN);
    assert_contains(failure(VERDICT_FINDING),
                    "Look at my/a.c:7:\n    x = a[i];\nThe check says:\n"
                    "    index -1 out of bounds for type 'int [25]'\n"
                    "Your standard error:\n    debugging my/a.c:1\nThe judge");
    trial.run.errors = text_of("panic: runtime error: index out of range\n");
    assert_int_equal(judged(), VERDICT_RIGHT);

    trial.run.process = (Process){.status = 132, .crash = CRASH_TRAP};
    assert_int_equal(judged(), VERDICT_CRASH);
    trial.run.program.checks = CHECK_OPERATIONS;
    assert_contains(failure(VERDICT_FINDING), "cannot name the line");
}

TEST(each_limit_has_its_words) {
    make_up(MODE_BISHOP, "Undertaker\n1\n");
    trial.run.process = (Process){.elapsed = 3, .busy = 2};
    assert_int_equal(judged(), VERDICT_RIGHT);
    trial.run.process.busy = 2.01;
    assert_contains(failure(VERDICT_TIME_OUT), "Time-out after 2 s on case 3");
    assert_contains(report, ").\nTo give it more time, use --timeout SECONDS.\n");
    trial.run.process = (Process){.elapsed = 8, .busy = 0.25};
    trial.run.state = RUN_LATE;
    assert_contains(failure(VERDICT_TIME_OUT),
                    "\nIt ran for 8.0 s by the clock, but used only 0.25 s of the processor.\n");
    trial.lessons = (Lessons){.finishes_sometimes = true, .seconds_again = 0.002};
    assert_contains(failure(VERDICT_TIME_OUT),
                    "; it sometimes does not finish.\nWe stopped it after 0.25 s of work. On the "
                    "same input, a second run passed in 0.002 s.\n");

    static char flood[200000];
    trial.run.output = (Text){memset(flood, 'y', sizeof flood), sizeof flood};
    assert_contains(failure(VERDICT_ENDLESS), "Endless output on case 3");
    assert_null(strstr(report, "byte-order mark"));
    flood[0] = '\xFF';
    flood[1] = '\xFE';
    assert_contains(failure(VERDICT_ENDLESS), "are a byte-order mark");
    trial.run.state = RUN_TOO_LARGE;
    trial.run.program.megabytes = 1024;
    assert_contains(failure(VERDICT_MEMORY), "It used over 1024 MB.");
}

static Build build;

/* The report on a command with the limits of C. */
static const char *reported(const Coverage *coverage, Mode mode) {
    const StressPlan plan = {
        .mode = mode, .self = "solver", .command = (const char *[]){"a", NULL}};
    build.plan = &plan;
    build.limits = language_limits(language_of_file("a.c"), mode);
    FILE *const out = begin_report();
    const Doubts doubts = doubts_on_pass(coverage, &build);
    report_pass(out, coverage, &build, &doubts);
    fclose(out);
    build = (Build){0};
    return report;
}

TEST(a_pass_says_what_was_checked) {
    Coverage pass = {.to_check = 3};
    const Process runs[] = {{.elapsed = 0.1, .busy = 0.1, .megabytes = 20},
                            {.elapsed = 1, .busy = 1, .megabytes = 310.2},
                            {.elapsed = 0.2, .busy = 1.5, .megabytes = 40}};
    make_up(MODE_KNIGHT, TABLE_5);
    case_free(&trial.test);
    for (int i = 0; i < COUNT(runs); i++) {
        trial.run.process = runs[i];
        series_make(MODE_KNIGHT, i + 1, 0, &trial.test);
        coverage_count(&pass, &trial);
    }
    trial.run.program.checks = CHECK_ADDRESSES | CHECK_OPERATIONS | CHECK_WORDS;
    coverage_count_checked(&pass, &trial);
    trial.run.program.checks = CHECK_OPERATIONS;
    coverage_count_checked(&pass, &trial);
    trial.verdict = VERDICT_TIME_OUT;
    coverage_count_checked(&pass, &trial);
    build.source.language = language_of_file("a.c");
    build.compiler.dialect = build.source.language->dialects;
    assert_string_equal(reported(&pass, MODE_KNIGHT),
                        "All 3 cases passed, but 1 was not checked for undefined behaviour, and "
                        "ASan did not run on 1 (the file does not compile with it).\n\n"
                        "That is only a part of the 21 designed cases.\n"
                        "The checks found nothing on 1 case: ASan, UBSan.\n"
                        "The checks found nothing on 1 more case: UBSan.\n"
                        "The strongest checks did not finish case 3, 003-size-7 (time-out).\n"
                        "The slowest was case 2, 002-size-6: 1.000 s. HackerRank allows 2 s.\n"
                        "The peak memory was 310 MB. We allow 2000 MB.\n");
    assert_contains(reported(&pass, MODE_BISHOP),
                    "1.000 s. Baekjoon allows 1 s.\n"
                    "That is over half the limit, and the judge's computer may be slower.\n"
                    "The peak memory was 310 MB. Baekjoon allows 1024 MB.\n");
    assert_lacks(report, "slower than");
    pass.most_seconds = 1.001;
    assert_contains(reported(&pass, MODE_KNIGHT), "over half the limit");
    assert_contains(reported(&pass, MODE_BISHOP),
                    "All 3 cases passed, but it is slower than Baekjoon allows, and 1 was not");
}

TEST(another_layout_is_shown_and_not_called_a_pass) {
    Coverage pass = {0};
    make_up(MODE_BISHOP, "Undertaker\r\n  1\r\n");
    judged();
    coverage_count(&pass, &trial);
    assert_contains(reported(&pass, MODE_BISHOP),
                    "1 case had the right values, but a judge may reject their layout.\n\n"
                    "The first difference:\n"
                    "    line 2 of case 3, 003-one-step\n"
                    "    yours: \"  1\"\n"
                    "    right: \"1\"\n");
    assert_lacks(report, "passed");
}

TEST(only_a_sanitizers_own_report_is_a_finding) {
    const struct {
        const char *errors;
        Verdict of_command;
    } cases[] = {{"step 1: runtime error: none\n", VERDICT_RIGHT},
                 {"a.go:3: runtime error: index out of range [3]\n", VERDICT_RIGHT},
                 {"2026/01/02 11:24:25: runtime error: none\n", VERDICT_RIGHT},
                 {"no ERROR: AddressSanitizer: here\n", VERDICT_RIGHT},
                 {"c++ says: Assertion '!x' holds\n", VERDICT_RIGHT},
                 {"my files/a.cpp:7:10: runtime error: shift\n", VERDICT_FINDING},
                 {"/usr/include/c++/12/bitset:9:1: runtime error: shift\n", VERDICT_FINDING},
                 {"==12==ERROR: AddressSanitizer: SEGV\n", VERDICT_FINDING}};
    for (int i = 0; i < COUNT(cases); i++) {
        make_up(MODE_KNIGHT, TABLE_5);
        trial.run.errors = text_of(cases[i].errors);
        assert_int_equal(judged(), cases[i].of_command);
        trial.run.program.place = IN_OWN_FOLDER; /* there a real one is in the log too */
        assert_int_equal(judged(), VERDICT_RIGHT);
    }
}

TEST(each_doubt_is_in_the_first_line_and_has_its_details) {
    const Coverage passed = {.passed = 2, .slowest = {1, {"a"}}, .most_seconds = 0.5};
    Coverage pass = passed;
    assert_string_equal(
        reported(&pass, MODE_BISHOP),
        phrase("All 2 cases passed.\n\nThat is only a part of the %d designed cases.\n"
               "Some mistakes show on only one board in thousands. To search longer:\n"
               "    solver stress --cases 10000 --seed 0 bishop a\n"
               "We can check for undefined behaviour only in a C or C++ source file.\n"
               "The slowest was case 1, a: 0.500 s. Baekjoon allows 1 s.\n",
               series_designed_count(MODE_BISHOP))
            .text);
    pass.passed = 21;
    assert_contains(reported(&pass, MODE_KNIGHT),
                    "\nThat is every input that the judge can give.\n");
    pass.passed = series_designed_count(MODE_BISHOP) + 7;
    assert_contains(reported(&pass, MODE_BISHOP),
                    " designed boards and 7 random ones. The judge may have others.\n");

    pass = passed;
    pass.used_output_path = true;
    pass.own_file = phrase("my.h");
    build.source.java.main_class = phrase("a.Main");
    assert_contains(
        reported(&pass, MODE_BISHOP),
        "passed, but Baekjoon will not take the file as it is.\n\nBefore you submit to Baekjoon:\n"
        "    It runs only a class Main that is in no package. Yours is a.Main.\n"
        "    It reads only standard output. Your answers went to OUTPUT_PATH.\n"
        "    It gets only one file. Copy the code of my.h into that.\n");
    build.source.language = language_of_file("a.cpp");
    build.compiler.dialect = &build.source.language->dialects[1];
    assert_contains(reported(&passed, MODE_KNIGHT),
                    "passed, but it compiles only as C++20.\n\nWhen you submit, choose C++20 as "
                    "the language.\n");

    pass = passed;
    pass.late_case = 9;
    pass.slept_case = 3;
    pass.odd_runs = 1;
    build.plain.program.seconds = 2;
    assert_first_line(reported(&pass, MODE_KNIGHT),
                      "passed, but case 3 slept past the limit of 2 s, and case 9 was late and "
                      "passed only at a second try, and 1 run with checks broke off.");

    pass = (Coverage){.passed = 3,
                      .to_check = 2,
                      .checked = 2,
                      .groups = {{CHECK_OPERATIONS, 2}},
                      .group_count = 1};
    build.checks.lacking = CHECK_ADDRESSES;
    assert_first_line(reported(&pass, MODE_KNIGHT),
                      "passed, but ASan did not run on 2 (this compiler lacks it).");
    assert_contains(report, "\nThe later random boards ran without checks. With --cases, all get "
                            "them.\nThis compiler lacks these checks: ASan.\n");
}

int main(void) {
    return run_suite(NULL, free_trial);
}
