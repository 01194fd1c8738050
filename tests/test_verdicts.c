/* Judging and reporting, from runs that are made up. No process is started. */
#include "stress/failure.h"
#include "stress/pass.h"
#include "support/testing.h"

#define TABLE_5 "4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1\n"
#define TABLE_6 "5 4 3 2 5\n4 -1 2 -1 -1\n3 2 -1 -1 -1\n2 -1 -1 -1 -1\n5 -1 -1 -1 1\n"
#define UBSAN "a.c:7:12: runtime error: index -1 out of bounds for type 'int [25]'\n"

static Trial trial;
static char report[1 << 14];

static FILE *begin_report(void) {
    return fmemopen(report, sizeof report, "w");
}

/* A run that ended well with this output: for n = 5, or on a board whose answer is 1. */
static void make_up(Mode mode, const char *output) {
    case_free(&trial.test);
    trial = (Trial){.right = text_of(mode == MODE_KNIGHT ? TABLE_5 : "Undertaker\n1\n"),
                    .run = {.program.seconds = 2, .state = RUN_ENDED, .output = text_of(output)}};
    case_make(mode, mode == MODE_KNIGHT ? 1 : 3, 0, &trial.test);
    assert_true(case_solve(&trial.test, (Observer){0}));
}

static int free_trial(void **state) {
    (void)state;
    case_free(&trial.test);
    return 0;
}

static Verdict judged(void) {
    return trial.verdict = verdict_of(&trial.run, trial.test.board.size, trial.right);
}

static const char *failure(Verdict expected) {
    assert_int_equal(judged(), expected);
    FILE *const out = begin_report();
    const Source source = {.given = "my/a.c", .language = language_of_file("a.c"), .copy = {"a.c"}};
    failure_report(out, &trial, &source, "saved.in");
    fclose(out);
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
    assert_contains(failure(VERDICT_WRONG),
                    "Wrong answer on case 1, 001-size-5 (n = 5).\n"
                    "The input is saved as saved.in.\n\n"
                    "6 of 16 values are wrong.\n"
                    "Your table, with the right value in [ ] after each wrong one:\n\n"
                    "a\\b     1     2     3     4\n"
                    "  1     4 -1[4]     2     8\n"
                    "  2 -1[4]     2     4     4\n"
                    "  3     2     4 0[-1] 0[-1]\n"
                    "  4     8     4 0[-1] 10[1]\n\n"
                    "The first wrong pair is (a,b) = (1,2): your answer is -1, the right one 4.\n\n"
                    "The (1,2)-knight needs 4 leaps");
}

TEST(a_wrong_answer_is_named_for_what_it_is) {
    const char *const knights[][2] = {
        {TABLE_6, "25 values, where n = 5 needs 16.\nIt is the table for n = 6."},
        {"4 4 2 8 4", "5 values, where n = 5 needs 16.\nYour output starts:\n    4 4 2 8 4\n"},
        {"2 4 4 2", "4 values, where n = 5 needs 16.\nYour output starts:"},
        {"Enter n: 4", "'Enter' is not an integer"},
        {TABLE_5 "7", "The answer is right, but '7' follows"},
        {"\xEF\xBB\xBF" TABLE_5, "'\\xEF\\xBB\\xBF4' is not an integer"},
        {" \n", "no output at all. Is the solution in a function that nothing\ncalls?"},
    };
    for (int i = 0; i < COUNT(knights); i++) {
        make_up(MODE_KNIGHT, knights[i][0]);
        assert_contains(failure(VERDICT_WRONG), knights[i][1]);
        assert_lacks(report, "-knight needs");
    }
    const char *const bishops[][2] = {
        {"Undertaker\n2",
         "Your answer:\n    Undertaker\n    2\nRight answer:\n    Undertaker\n    1\n"},
        {"\xEF\xBB\xBFUndertaker 1", "are a byte-order mark"},
        {"Und\xD0\xB5rtaker 1", "Und\\xD0\\xB5rtaker"},
        {"", "local files"},
    };
    for (int i = 0; i < COUNT(bishops); i++) {
        make_up(MODE_BISHOP, bishops[i][0]);
        assert_contains(failure(VERDICT_WRONG), bishops[i][1]);
        assert_contains(report, "captures 1 enemy in 1 second");
    }
    trial.run.output = (Text){"Undertaker\n1\0", 13};
    trial.run.errors = text_of("\xD0\xB5\xE2\x80\x98\x1B\xE2\x80\x8B");
    assert_contains(failure(VERDICT_WRONG), "    1\\x00\n");
    assert_contains(report, "error:\n    \xD0\xB5\xE2\x80\x98\\x1B\\xE2\\x80\\x8B\n");
}

TEST(a_crash_has_its_name_and_its_usual_causes) {
    make_up(MODE_KNIGHT, TABLE_5);
    trial.run.process = (Process){.status = 139, .crash = CRASH_MEMORY};
    assert_contains(failure(VERDICT_CRASH), "exit status 139: a segmentation fault on case 1");
    assert_contains(report, "Usual causes: an index out of bounds");
    assert_lacks(report, "works at all");
    make_up(MODE_BISHOP, "");
    trial.run.process = (Process){.status = 0xC0000094, .crash = CRASH_DIVISION};
    assert_contains(failure(VERDICT_CRASH), "exit status 0xC0000094: a division by zero on case 3");
}

TEST(a_sanitizer_report_fails_a_right_answer) {
    make_up(MODE_KNIGHT, TABLE_5);
    trial.run.errors = text_of("debugging a.c:1\n" UBSAN);
    assert_contains(failure(VERDICT_FINDING),
                    "Look at my/a.c:7.\nThe sanitizer reports:\n    my/" UBSAN);
    assert_contains(report, "by luck");
    trial.run.errors = text_of("==1==ERROR: AddressSanitizer: heap-buffer-overflow\n"
                               " #0 in memset /lib/data.c:3\n #1 in main /tmp/a.c:21:5\n");
    assert_contains(failure(VERDICT_FINDING), "Look at my/a.c:21.\n");
    trial.run.errors = text_of("panic: runtime error: index out of range\n");
    assert_int_equal(judged(), VERDICT_RIGHT);

    trial.run.process = (Process){.status = 132, .crash = CRASH_TRAP};
    assert_int_equal(judged(), VERDICT_CRASH);
    trial.run.program.checked = true;
    assert_contains(failure(VERDICT_FINDING), "cannot name the line");
}

TEST(a_time_out_counts_the_orders) {
    make_up(MODE_BISHOP, "Undertaker\n1\n");
    trial.run.process.seconds = 2;
    assert_int_equal(judged(), VERDICT_RIGHT);
    trial.run.process.seconds = 2.01;
    assert_contains(failure(VERDICT_TIME_OUT), "Time-out after 2 s on case 3");
    assert_lacks(report, "orders");
    for (int i = 1; i < 10; i++)
        bishop_add_enemy(&trial.test.board, grid_add(trial.test.board.bishop, (Square){0, 2 * i}));
    assert_contains(failure(VERDICT_TIME_OUT), "10 enemies have 3628800 orders. Give up");
    assert_contains(report, "--timeout");

    static char flood[200000];
    trial.run.output = (Text){memset(flood, 'y', sizeof flood), sizeof flood};
    assert_contains(failure(VERDICT_ENDLESS), "Endless output on case 3");
    assert_null(strstr(report, "byte-order mark"));
    flood[0] = '\xFF';
    flood[1] = '\xFE';
    assert_contains(failure(VERDICT_ENDLESS), "are a byte-order mark");
    trial.run.state = RUN_TOO_LARGE;
    assert_contains(failure(VERDICT_MEMORY), "stopped it at 2000 MB");
}

static const char *reported(const Pass *pass, Mode mode) {
    FILE *const out = begin_report();
    pass_report(out, pass, &(StressPlan){.mode = mode});
    fclose(out);
    return report;
}

TEST(a_pass_says_what_was_checked) {
    Pass pass = {.designed = 3, .is_checkable = true, .checks = "Checks", .to_check = 3};
    const Process runs[] = {{.seconds = 0.1, .megabytes = 20},
                            {.seconds = 0.25, .megabytes = 310.2},
                            {.seconds = 0.2, .megabytes = 40}};
    make_up(MODE_KNIGHT, TABLE_5);
    case_free(&trial.test);
    for (int i = 0; i < COUNT(runs); i++) {
        trial.run.process = runs[i];
        case_make(MODE_KNIGHT, i + 1, 0, &trial.test);
        pass_count(&pass, &trial);
    }
    trial.run.program.checked = true;
    pass_count(&pass, &trial);
    pass_count(&pass, &trial);
    trial.verdict = VERDICT_TIME_OUT;
    pass_count(&pass, &trial);
    assert_string_equal(reported(&pass, MODE_KNIGHT),
                        "All 3 cases passed.\n\n"
                        "That is every input that the judge can give.\n"
                        "Checks found nothing on 2 cases.\n"
                        "A build with checks had to be stopped on case 3, 003-size-7 (time-out).\n"
                        "So 1 case was not checked for undefined behaviour.\n"
                        "The slowest was case 2, 002-size-6: 0.250 s.\n"
                        "The peak memory was 310 MB.\n"
                        "We do not know the judge's limits on time and memory.\n");
    pass.checked = 0;
    assert_contains(reported(&pass, MODE_KNIGHT),
                    "can give.\nA build with checks had to be stopped on case 3, "
                    "003-size-7 (time-out).\nSo 3 cases were not checked");
    pass.designed = 21;
    assert_contains(reported(&pass, MODE_KNIGHT), "only a part of the 21 designed cases");
}

TEST(another_layout_is_shown_and_not_called_a_pass) {
    Pass pass = {0};
    make_up(MODE_BISHOP, "Undertaker\r\n  1\r\n");
    judged();
    trial.run.output_file = trial.run.output;
    pass_count(&pass, &trial);
    assert_contains(reported(&pass, MODE_BISHOP),
                    "1 case had the right values, but a judge may reject their layout.\n\n"
                    "The first difference:\n"
                    "    line 2 of case 3, 003-one-step\n"
                    "    yours: \"  1\"\n"
                    "    right: \"1\"\n");
    assert_lacks(report, "passed");
    assert_contains(report, "Baekjoon reads only standard output");
}

TEST(java_classes_are_found_as_people_save_them) {
    const char *const cases[][3] = {
        {"class Solution { public static void main(String[] a) {} }", "Main", "Solution"},
        {"package a.b;import x.*;class P{public class Q{}} public final class Main<T>{void "
         "main(){}}",
         "Main", "a.b.Main"},
        {"/* public class A { */ // public class B\n@Note(\"public class C\") class D { char c = "
         "'{'; "
         "String s = \"\\\"{\"; } public class E { static void main() {} }",
         "E", "E"},
        {"class T { void main() {} } class Main { void main() {} } public class U { void main() {} "
         "}",
         "U", "Main"},
        {"class T { void main() {} } public class U { void main() {} }", "U", "U"},
        {"class W { String s = \"\"\"\n{ \" \\\"\"\" { \"\"\"; } public class X { void main() {} }",
         "X", "X"},
        {"public class V { /* never closed \"", "V", "Main"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const JavaNames names = java_names(cases[i][0]);
        assert_string_equal(names.file_class.text, cases[i][1]);
        assert_string_equal(names.main_class.text, cases[i][2]);
    }
}

TEST(an_interpreter_brings_its_time) {
    const struct {
        const char *program;
        double seconds;
    } cases[] = {{"/usr/bin/python3.12", 8},
                 {"pypy3", 8},
                 {"C:\\nodejs\\node.exe", 8},
                 {"java", 5},
                 {"./pyramid", 0},
                 {"./25585", 0},
                 {"python/a", 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Language *const language = language_of_interpreter(cases[i].program);
        assert_true((language != NULL ? language->seconds : 0) == cases[i].seconds);
    }
}

int main(void) {
    return run_suite(NULL, free_trial);
}
