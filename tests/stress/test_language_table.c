/* The table of languages, and what we read from names and sources. */
#include "base/endings.h"
#include "base/text.h"
#include "puzzle/mode.h"
#include "stress/compile/java_names.h"
#include "stress/rules/language.h"
#include "stress/rules/support_files.h"
#include "support/shell.h"
#include "support/testing.h"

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
        {"public static void main(String[] a) {} static class Node {}", "Main", "Main"},
        {"public record P() {} void main() {} public class Q { void main() {} }", "Main", "Main"},
        {"public class V { /* never closed \"", "V", "Main"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const JavaNames names = java_names(cases[i][0]);
        assert_string_equal(names.file_class.text, cases[i][1]);
        assert_string_equal(names.main_class.text, cases[i][2]);
    }
}

static Phrase take(Text *list) {
    const Text word = text_take_word(list);
    return phrase("%.*s", (int)word.length, word.bytes);
}

TEST(each_ending_has_its_language_and_each_interpreter_too) {
    const char *const cases[][3] = {{"C", ".c .C", ""},
                                    {"C++", ".cpp .cc .cxx .c++", ""},
                                    {"C#", ".cs", "dotnet mono"},
                                    {"Java", ".java", "java"},
                                    {"Kotlin", ".kt", "kotlin"},
                                    {"Python", ".py", "python pypy py"},
                                    {"JavaScript", ".js .mjs .cjs", "node nodejs"},
                                    {"Rust", ".rs", ""},
                                    {"Go", ".go", ""}};
    for (int i = 0; i < COUNT(cases); i++) {
        for (Text rest = text_of(cases[i][1]); rest.length > 0;)
            assert_string_equal(language_of_file(take(&rest).text)->name, cases[i][0]);
        for (Text rest = text_of(cases[i][2]); rest.length > 0;) {
            const Phrase program = take(&rest);
            assert_string_equal(language_of_command((const char *[]){program.text, NULL})->name,
                                cases[i][0]);
        }
    }
    for (Text rest = text_of(".py .jar .dll .sh .rb .pl .php .lua .ts"); rest.length > 0;)
        assert_true(language_names_code(take(&rest).text));
    assert_false(language_names_code("a.txt"));
}

TEST(each_kind_of_java_type_may_hold_main) {
    for (Text rest = text_of("class interface enum record"); rest.length > 0;) {
        const Phrase source = phrase("public %s A { static void main() {} }", take(&rest).text);
        assert_string_equal(java_names(source.text).main_class.text, "A");
    }
}

TEST(a_main_that_needs_java_25_has_its_line) {
    const struct {
        const char *source;
        long line;
    } cases[] = {
        {"class Main {\nstatic public void main(String... a) {} }", 0},
        {"interface Main {\nstatic void main(String[] a) {} }", 0},
        {"class Main {\nstatic void main() {}\npublic static void main(String[] a) {} }", 0},
        {"class Main {\npublic static void main(String[] a) {}\nvoid main() {} }", 0},
        {"class Main {\npublic static void main(String[] a) {} }\nclass B { void main() {} }", 0},
        {"class Main {\npublic static void main( ) {} }", 2},
        {"public class Main { static int k;\npublic void main(String[] a) {} }", 2},
        {"public class Main { public int k;\nstatic void main(String[] a) {} }", 2},
        {"class B { public static void main(String[] a) {} }\nclass Main {\nvoid main() {} }", 3},
        {"\nvoid main() {}", 2}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_int_equal(java_names(cases[i].source).new_main_line, cases[i].line);
}

TEST(each_language_has_the_limits_of_each_judge) {
    const struct {
        const char *file;
        int bishop_seconds, knight_seconds, bishop_megabytes;
    } cases[] = {{"a.c", 1, 2, 1024},  {"a.cpp", 1, 2, 1024}, {"a.java", 3, 4, 2048},
                 {"a.kt", 3, 4, 2048}, {"a.py", 5, 10, 2048}, {"a.js", 5, 10, 2048},
                 {"a.go", 3, 4, 1024}, {"a.rs", 1, 4, 1024},  {"a.cs", 6, 4, 1024}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Language *const language = language_of_file(cases[i].file);
        const Limits bishop = language_limits(language, MODE_BISHOP);
        const Limits knight = language_limits(language, MODE_KNIGHT);
        assert_int_equal(bishop.seconds, cases[i].bishop_seconds);
        assert_int_equal(knight.seconds, cases[i].knight_seconds);
        assert_int_equal(bishop.megabytes, cases[i].bishop_megabytes);
        assert_int_equal(knight.megabytes, 2000);
    }
}

TEST(an_interpreter_brings_its_time) {
    const struct {
        const char *program;
        int seconds;
    } cases[] = {{"/usr/bin/python3.12", 5},
                 {"pypy3", 5},
                 {"C:/nodejs/node.exe", 5},
                 {"java", 3},
                 {"dotnet", 6},
                 {"./pyramid", 2},
                 {"./25585", 2},
                 {"./py2.out", 2},
                 {"./py2", 2},
                 {"./node.out", 2},
                 {"py", 5},
                 {"PY/python3.EXE", 5},
                 {"python/a", 2}};
    for (int i = 0; i < COUNT(cases); i++) {
        const Language *const language =
            language_of_command((const char *[]){cases[i].program, NULL});
        assert_int_equal(language_limits(language, MODE_BISHOP).seconds, cases[i].seconds);
    }
}

static void assert_named(const char *page, const char *format, Text word) {
    char *const text = read_file(page);
    assert_contains(text, phrase(format, (int)word.length, word.bytes).text);
    free(text);
}

TEST(every_language_is_a_whole_row_and_is_in_the_pages) {
    const Phrase endings = language_endings();
    for (Text rest = text_of(endings.text); rest.length > 0;) {
        const Text usual = text_take_word(&rest);
        const Language *const row =
            language_of_file(phrase("a%.*s", (int)usual.length, usual.bytes).text);
        assert_true(row->name != NULL && row->endings != NULL && row->tools[0] != NULL);
        assert_true(row->build != NULL && row->run != NULL && row->empty != NULL);
        assert_true(row->at_hackerrank.seconds > 0 && row->at_hackerrank.megabytes > 0);
        assert_true(row->at_baekjoon.seconds > 0 && row->at_baekjoon.megabytes > 0);
        for (const SupportFile *file = row->support; file != NULL && file->name != NULL; file++)
            assert_non_null(file->text);
        assert_true(text_same(text_before(text_of(row->endings), " "), usual));
        assert_true(ending_marks_source(phrase("a%.*s", (int)usual.length, usual.bytes).text));
        assert_named("README.md", " %.*s", text_of(row->name));
        assert_named("src/cli/solver.1", "Ta \\&%.*s Ta", text_of(row->endings));
    }
    assert_string_equal(language_endings().text, ".c .cpp .cs .java .kt .py .js .rs .go");
}

int main(void) {
    return run_suite(NULL, NULL);
}
