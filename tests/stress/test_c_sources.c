/* `solver stress` on source files in C and C++. */
#include "base/text.h"
#include "stress/search/verdict.h"
#include "support/reports.h"

TEST(c_is_built_as_a_judge_does_it) {
    const Outcome got =
        shell(OWN_TMPDIR "mkdir " KOREAN "; { printf '\\357\\273\\277'; cat " SOLUTIONS
                         "bishop.c; } >'" KOREAN "/a b.c'; " STRESS "--cases 8 bishop '" KOREAN
                         "/a b.c' && rmdir tmp");
    assert_passed(got, 8);
    assert_line(got.out, "^Built", " -std=gnu11 -O2 -DONLINE_JUDGE -DBOJ", "1 s");
    assert_line(got.out, "8", "ASan, UBSan, unset memory");
}

TEST(only_baekjoon_defines_boj) {
    write_five("a.c", "", "#ifdef BOJ\nreturn puts(\"Undertaker\\n0\") < 0;\n#endif");
    assert_passed(shell(STRESS "--cases 1 bishop a.c"), 1);
    const Outcome got = shell(FIVE "a.c");
    assert_passed(got, 1);
    assert_line(got.out, "^Built", "-DONLINE_JUDGE;", "2 s");
}

TEST(a_crash_gets_its_line_from_the_sanitizers) {
    const Outcome got = shell("cp " WRONG "reads-null-pointer.c 'a b.c'; " STRESS "knight 'a b.c'");
    assert_failed(got, VERDICT_CRASH, 1);
    assert_first_line(got.out, "139");
    assert_points_at(got, "a b.c:2");
    assert_line(got.out, "^Built");
}

TEST(both_builds_run_at_once_and_a_failure_waits_for_neither) {
    need("test $(nproc) -gt 1");
    /* The plain build waits until the checked one has started, and that waits for the report. */
    assert_says(shell("mkfifo started reported; exec 4<>started 5<>reported; " COMPILER(
                    "*sanitize*", "echo >&4; read x <&5;; *) read x <&4; echo >&4") STRESS
                      "knight " WRONG "reads-null-pointer.c | { grep -m 1 '^Crash'; echo >&5; "
                      "echo >&5; cat >/dev/null; }"),
                0, "139");
}

TEST(a_time_out_is_confirmed_with_no_compiler_at_work) {
    need("test $(nproc) -gt 1");
    /* The checked build goes on for a while after the first run, and the second must come later. */
    write_script("late", "cd \"$SCRATCH\"; test -e built || { echo >slow; idle 9000; sleep 10; }");
    write_five("a.c", "", "if (system(\"late\") != 0) return 1;");
    assert_doubted(shell("PATH=$PWD:$PATH; mkfifo slow; " COMPILER(
                       "*sanitize*", "read x <\"$SCRATCH/slow\"; sleep 0.3; : >\"$SCRATCH/built\"")
                             FIVE "a.c"),
                   1, "1 was late");
}

TEST(what_cannot_be_built_exits_with_2) {
    expect("echo 'int main(void) { return x; }' >a.c; " STRESS "knight a.c", 2, "",
           "    a.c:1:25: ");
    expect("export CC=no-such-cc; " STRESS "knight a.c", 2, "", "for C (tried CC=no-such-cc)");
    expect(": >a.rs; solver=$(command -v solver); PATH=/nowhere \"$solver\" stress knight a.rs", 2,
           "", "for Rust (tried rustc)");
    expect("solver=$(command -v solver); PATH=/nowhere \"$solver\" stress knight a.c", 2, "",
           "for C (tried gcc, clang, cc)");
    expect("dd if=/dev/null of=big.c bs=1 seek=16000001 2>log; " STRESS "knight big.c", 2, "",
           "16000000 bytes at most");
    assert_says(shell("export CC='cc -Dx=3'; " STRESS "knight a.c"), 1, "status 3 ");
}

TEST(a_broken_compiler_is_not_the_solutions_error) {
    write_five("a.c", "", "");
    expect(COMPILER("*", "echo ld: cannot find crt1.o >&2; exit 1") FIVE "a.c 2>&1", 2,
           "solver: the tools for C do not work here: even an empty program fails with:\n"
           "    ld: cannot find crt1.o\n",
           "");
    write_five("a.c", "void lost(void);", "lost();");
    expect(FIVE "a.c", 2, "", "a.c does not compile.");
}

TEST(a_folder_in_which_nothing_may_run_is_named) {
    write_five("a.c", "", "");
    expect(COMPILER("*-MMD*", "cc \"$@\"; chmod -x program; exit") FIVE "a.c", 2, "",
           "may be mounted with noexec; set TMPDIR to another folder\n");
}

TEST(a_header_of_ones_own_passes_but_not_at_the_judge) {
    const char *const names[] = {"my.h", "my code.h", "$5 #1.h"};
    for (int i = 0; i < COUNT(names); i++) {
        write_five("a.c", phrase("#include \"%s\"", names[i]).text, "");
        const Outcome got =
            shell("mkdir -p 'a b'; mv a.c 'a b'; : >'a b/%s'; " FIVE "'a b/a.c'", names[i]);
        assert_doubted(got, 1, "HackerRank");
        assert_line(got.out, phrase("code of %s into", names[i]).text);
    }
}

/* Sets `far` to a new folder whose path has 1500 bytes. */
#define FAR "far=$(printf 'folder%.0s/' $(seq 214))end; mkdir -p $far; "

TEST(a_long_path_pushes_no_words_out_of_a_message) {
    need(FAR ":");
    write_five("a.c", "", "");
    expect(FAR "cp a.c $far; export CC=/$far/cc; " FIVE "$far/a.c", 2, "",
           "/end/cc): No such file or directory\n");
    Outcome got = shell(
        "%s", FAR
        "echo 6 >$far/mine.in; solver stress --input $far/mine.in knight true $far/a.c $far/b.c");
    assert_first_line(got.out, "...", "/end/mine.in:1 (n = 6)", "2 source files");
    write_five("a.c", "", "typo++;");
    expect(FAR "cp a.c $far; " FIVE "$far/a.c", 2, "", "/end/a.c:5:1: error: ");
}

TEST(the_users_folder_serves_quoted_includes_alone) {
    assert_says(
        shell("mkdir mine; echo junk >mine/stdio.h; echo '#define STATUS 7' >mine/status.h; "
              "printf '#include <stdio.h>\\n#include \"status.h\"\\nint main(void) { "
              "return STATUS; }' >mine/a.c; " STRESS "knight mine/a.c"),
        1, "status 7 ");
}

TEST(the_peak_memory_is_the_largest_of_the_plain_build_and_a_leak_is_no_finding) {
    const Outcome got = shell(STRESS "--cases 3 knight " WRONG "fills-memory.c");
    assert_passed(got, 3);
    assert_line(got.out, "3", "ASan");
    /* The C library and the shell add a few, which differ between systems. */
    assert_between(strtol(strstr(got.out, "memory was ") + strlen("memory was "), NULL, 10), 100,
                   105);
}

TEST(memory_does_not_grow_past_the_judges_limit) {
    need("test -r /proc/self/statm");
    write_five(
        "a.c", "",
        "for (int i = 0; i < 1030 << 20; i += 4096) {"
        "static volatile char *block; if (i == 0) block = malloc(1030 << 20); block[i] = 1; }"
        "\n#ifdef STAY\nreturn system(\"sleep 10\");\n#endif");
    const char *const ends[] = {"", "export CC='cc -DSTAY';"};
    for (int i = 0; i < COUNT(ends); i++) {
        const Outcome got =
            shell("%s echo 1 2 >own; " STRESS "--input own --timeout 60 bishop a.c", ends[i]);
        assert_failed(got, VERDICT_MEMORY, 1);
        assert_line(got.out, "1024 MB");
        assert_lacks(got.out, "several ways");
    }
}

TEST(busy_threads_are_a_time_out_and_no_crash) {
    assert_failed(shell("export CC='cc -pthread'; " STRESS
                        "-q --cases 1 --timeout 0.3 knight " WRONG "spins-two-threads.c"),
                  VERDICT_TIME_OUT, 1);
}

TEST(cpp_has_the_bounds_checks_of_its_library) {
    need_tool("g++ --version");
    const Outcome got = shell(STRESS "knight " WRONG "checks-column-too-late.cpp");
    assert_failed(got, VERDICT_FINDING, 1);
    assert_points_at(got, "/checks-column-too-late.cpp:15");
    assert_line(got.out, "^Without", "right");
    assert_lacks(got.out, " 16 values");
}

TEST(the_dialect_that_works_is_used_and_named) {
    need_tool("g++ --version");
    const char *const cases[][2] = {
        {"cp " SOLUTIONS "cpp20.cpp A.CPP; " STRESS "--cases 1 knight A.CPP", "only as C++20"},
        {STRESS "--cases 1 knight " SOLUTIONS "cpp14.cpp", " -std=gnu++14 "},
        /* This compiler is as strict as gcc 14. */
        {COMPILER("*-fpermissive*", ":;; *) exit 1") STRESS "--cases 1 knight " SOLUTIONS
                                                            "old-style.c",
         " -std=gnu11 -fpermissive "},
        {STRESS "--cases 1 knight " SOLUTIONS "old-style.c", " -std=gnu11 "}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell("%s", cases[i][0]);
        assert_says(got, 0, cases[i][1]);
        assert_line(got.out, "1", "ASan");
    }
}

TEST(a_typo_gets_the_errors_of_the_closest_dialect) {
    need_tool("g++ --version");
    const char *const cases[][2] = {{"cpp20.cpp", "    a.cpp:9:9: error: "},
                                    {"cpp14.cpp", "    a.cpp:12:9: error: "}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Outcome got = shell("{ cat " SOLUTIONS "%s; echo 'int a = typo;'; } >a.cpp; " STRESS
                                  "-q knight a.cpp 2>&1 | grep 'error: '",
                                  cases[i][0]);
        assert_memory_equal(got.out, cases[i][1], strlen(cases[i][1]));
        assert_string_equal(strchr(got.out, '\n'), "\n");
    }
    /* An old compiler has just one error for a dialect that it does not know. */
    expect("echo 'int main(void) { return x + y; }' >a.c; " COMPILER(
               "*gnu2x*", "echo error: unknown option -std=gnu2x >&2; exit 1") STRESS "knight a.c",
           2, "", "    a.c:1:25: error: ");
}

TEST(the_first_error_comes_before_the_other_dialects_are_tried) {
    write_five("a.c", "", "typo++;");
    const Outcome got =
        shell("mkfifo shown; exec 4<>shown; " COMPILER("*-fpermissive*-MMD*", "read x <&4") FIVE
              "a.c 2>&1 | { grep -m 1 typo; echo >&4; echo >&4; cat >/dev/null; }");
    assert_says(got, 0, "    a.c:5:1: error: ");
}

TEST(clang_takes_a_narrowing_and_its_errors_point_to_gcc) {
    need_tool("clang++ --version");
    write_five("a.cpp", "", "short small[] = {n}; (void)small;");
    assert_passed(shell("export CXX=clang++; " FIVE "a.cpp"), 1);
    write_five("a.cpp", "untyped() { return 0; }", "");
    expect("export CXX=clang++; " FIVE "a.cpp", 2, "", " gcc");
}

TEST(the_library_of_a_mac_has_all_headers_and_its_bounds_checks) {
    need_tool("echo '#include <queue>' | clang++ -stdlib=libc++ -x c++ -E -");
    assert_says(shell("export CXX='clang++ -stdlib=libc++'; " STRESS "--cases 1 knight " SOLUTIONS
                      "all-headers.cpp"),
                0, ": ASan, UBSan");
    assert_says(shell("export CXX='clang++ -stdlib=libc++'; " STRESS "--cases 1 knight " WRONG
                      "reads-empty-optional.cpp"),
                1, "/reads-empty-optional.cpp:9:\n");
}

TEST(a_trap_gets_its_line_from_the_sanitizers) {
    assert_says(shell(STRESS "knight " WRONG "traps.c"), 1, "/traps.c:3:\n");
}

#define LETTERS "a\xC3\xA9" KOREAN "\xF0\x9F\x98\x80"

TEST(utf16_gives_the_same_program) {
    const char *const marks[][2] = {{"\\377\\376", "LE"}, {"\\376\\377", "BE"}};
    for (int i = 0; i < COUNT(marks); i++)
        assert_says(
            shell("{ printf '%s'; printf '#include <stdio.h>\\r\\nint main(void) { fputs(\"" LETTERS
                  "\", stderr); }' | iconv -f UTF-8 -t UTF-16%s; } >a.c; " STRESS "knight a.c",
                  marks[i][0], marks[i][1]),
            1, "\n    " LETTERS "\n");
}

TEST(a_source_of_16_mb_reaches_the_compiler) {
    write_five("a.c", "", "");
    assert_says(
        shell("head -c $((16000000 - $(wc -c <a.c))) /dev/zero | tr '\\0' ' ' >>a.c; " COMPILER(
            "*", "exit 1") FIVE "a.c 2>&1"),
        2, "the tools for C");
}

TEST(strings_bring_cstdint_along_as_at_the_judges) {
    need_tool("g++ --version");
    /* This library is like that of gcc 15. */
    shell("mkdir -p new/bits; : >new/bits/char_traits.h; echo '#include <bits/char_traits.h>' "
          ">new/string; "
          "echo '#define INT32_MAX 1' >new/cstdint");
    const char *const command = "export CXX=\"g++ -nostdinc++ -isystem $PWD/new\"; " FIVE "a.cpp";
    write_five("a.cpp", "#include <string>", "n = INT32_MAX;");
    assert_passed(shell("%s", command), 1);
    write_five("a.cpp", "", "n = INT32_MAX;");
    expect(command, 2, "", "INT32_MAX");
}

TEST(a_status_that_a_program_chooses_names_no_signal) {
    write_five("a.c", "#include <string.h>", "return n == 5 ? 152 : 139;");
    const char *const inputs[][2] = {{"5", "status 152 on"}, {"6", "status 139 on"}};
    for (int i = 0; i < COUNT(inputs); i++) {
        const Outcome got = shell("echo %s | solver stress --input - knight a.c", inputs[i][0]);
        assert_failed(got, VERDICT_CRASH, 1);
        assert_first_line(got.out, inputs[i][1]);
    }
}

TEST(words_of_the_source_are_not_taken_for_the_compilers) {
    write_five("a.c", "", "puts(\"No space left, fatal error: 2 errors generated.\") typo");
    const Outcome got = shell("export CC=gcc; " FIVE "a.c");
    assert_line(got.err, "a.c does not compile");
    assert_lacks(got.err, "clang");
}

TEST(that_error_is_shown_once_and_with_its_dialect) {
    write_five("a.c", "", "first++;\nsecond++;");
    const Outcome got = shell(FIVE "a.c 2>&1 | sed '/does not compile/,$d'");
    assert_first_line(got.out, "only for -std=gnu11;", "other dialects");
    assert_line(got.out, "^    a.c:5:", "first");
    assert_lacks(got.out, "second");
    assert_lacks(got.out, "-fpermissive");
}

/* Line 3 runs before main. The rest reads n, and is right for n = 5 alone. */
static Outcome run_with_start(const char *start, const char *body) {
    write_five("a.c", phrase("__attribute__((constructor)) void start(void) { %s }", start).text,
               body);
    return shell(STRESS "knight a.c");
}

TEST(a_freopen_that_was_left_in_is_pointed_to) {
    const char *const calls[] = {"freopen(\"/my/input.txt\", \"r\", stdin);",
                                 "freopen(\"out\", \"w\", stdout);"};
    for (int i = 0; i < COUNT(calls); i++) {
        const Outcome got = run_with_start(calls[i], "");
        assert_says(got, 1, calls[i]);
        assert_points_at(got, "a.c:3");
        assert_lacks(got.out, "flush");
    }
}

TEST(but_not_one_that_does_nothing_at_the_judge) {
    Outcome got = run_with_start("\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\n",
                                 "puts(\"0\");");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_lacks(got.out, "freopen");
    got = run_with_start("if (fopen(\"in\", \"r\")) freopen(\"in\", \"r\", stdin);",
                         "printf(\"%d \", n);");
    assert_failed(got, VERDICT_WRONG, 1);
    assert_lacks(got.out, "freopen");
    assert_lacks(shell("echo 25 | solver stress knight a.c --input -").out, "freopen");
}

TEST(each_of_the_systems_words_for_a_lack_of_room_is_no_error_of_the_source) {
    const char *const causes[] = {"No space left",  "quota exceeded",   "File size limit",
                                  "File too large", "memory exhausted", "out of memory allocating",
                                  "Killed signal",  "command: Killed"};
    write_five("a.c", "", "");
    for (int i = 0; i < COUNT(causes); i++)
        expect(phrase(COMPILER("*", "echo solution.c:1: %s; exit 1") FIVE "a.c", causes[i]).text, 2,
               "", "on this machine");
}

int main(void) {
    return run_suite(shell_enter, shell_leave);
}
