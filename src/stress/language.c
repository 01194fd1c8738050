#include "stress/language.h"

#include <ctype.h>
#include <string.h>

#include "base/files.h"

/* From gcc 14 and clang 16 on, some of the old warnings are errors without these. */
#define AS_OLDER_GCC "-fpermissive -Wno-everything"
#define C_FAMILY "-O2 -w -DONLINE_JUDGE -iquote {folder} {copy} -o {program}"
/* Without -Xms, Windows counts a 64th of the machine's memory as used from the start. */
#define JAVA "java -Xss256m -Xms32m -Xmx1920m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 "

/* The times are how Baekjoon scales a limit of 2 s. */
static const Language languages[] = {
    {
        .name = "C",
        .endings = ".c",
        .seconds = 2,
        .tools = {"gcc", "clang", "cc"},
        .variable = "CC",
        .dialects = {"-std=gnu11", "-std=gnu11 " AS_OLDER_GCC, "-std=gnu2x " AS_OLDER_GCC},
        .misfit = "-std=",
        .build = C_FAMILY,
        .run = "{built}",
        .empty = "int main(void) {}",
        .is_c_family = true,
    },
    {
        .name = "C++",
        .endings = ".cpp .cc .cxx .c++",
        .seconds = 2,
        .tools = {"g++", "clang++", "c++"},
        .variable = "CXX",
        .dialects = {"-std=gnu++17", "-std=gnu++20", "-std=gnu++14", "-std=gnu++2b"},
        .misfit = "-std=",
        .build = "-idirafter . " C_FAMILY, /* our <bits/stdc++.h> is the last choice */
        .run = "{built}",
        .empty = "#include <iostream>\nint main() {}",
        .check_flags = "-include " HELPER_CPP_CHECKS,
        .write_helpers = helpers_for_cpp,
        .is_c_family = true,
    },
    {
        .name = "Java",
        .endings = ".java",
        .seconds = 5,
        .interpreters = "java",
        .tools = {"javac"},
        .dialects = {"-encoding UTF-8", "-encoding MS949"}, /* as Korean Windows saves text */
        .misfit = "unmappable character",
        .build = "-d . {copy}",
        .run = JAVA "-cp .. {class}",
        .empty = "class Main { public static void main(String[] a) {} }",
        .named_by_class = true,
    },
    {
        .name = "Kotlin",
        .endings = ".kt",
        .seconds = 5,
        .interpreters = "kotlin",
        .tools = {"kotlinc", "kotlinc.bat"},
        .build = "{copy} -include-runtime -d program.jar",
        .run = JAVA "-jar ../program.jar",
        .empty = "fun main() {}",
    },
    {
        .name = "Python",
        .endings = ".py",
        .seconds = 8,
        .interpreters = "python pypy py",
        .faster = "pypy3",
        .faster_name = "PyPy3",
        .tools = {PLATFORM_PYTHONS},
        .build = "-I -m py_compile {copy}",
        .run = "-B ../" HELPER_PYTHON " {../copy} {folder} {original}",
        .empty = "pass",
        .write_helpers = helpers_for_python,
        .tool_runs_it = true,
    },
    {
        .name = "JavaScript",
        .endings = ".js .mjs .cjs",
        .seconds = 8,
        .interpreters = "node nodejs",
        .tools = {"node", "nodejs"},
        .build = "--check {copy}",
        .run = "--stack-size=" PLATFORM_NODE_STACK " -r ../" HELPER_JAVASCRIPT " {../copy}",
        .empty = ";",
        .write_helpers = helpers_for_javascript,
        .tool_runs_it = true,
    },
    {
        .name = "Rust",
        .endings = ".rs",
        .seconds = 2,
        .tools = {"rustc"},
        .build = "-O --edition 2021 --cfg ONLINE_JUDGE {copy} -o {program}",
        .run = "{built}",
        .empty = "fn main() {}",
    },
    {
        .name = "Go",
        .endings = ".go",
        .seconds = 2,
        .tools = {"go"},
        .build = "build -tags ONLINE_JUDGE -o {program} {copy}",
        .run = "{built}",
        .empty = "package main\nfunc main() {}",
    },
};

static bool lists(const char *list, Text word) {
    for (Text rest = text_of(list != NULL ? list : ""); rest.length > 0;) {
        if (text_same(text_take_word(&rest), word))
            return true;
    }
    return false;
}

Phrase language_ending(const char *path) {
    const char *const dot = strrchr(files_name(path), '.');
    Phrase ending = phrase("%s", dot != NULL ? dot : "");
    for (char *c = ending.text; *c != '\0'; c++)
        *c = (char)tolower((unsigned char)*c);
    return ending;
}

const Language *language_of_file(const char *path) {
    for (size_t i = 0; i < LENGTH(languages); i++) {
        if (lists(languages[i].endings, text_of(language_ending(path).text)))
            return &languages[i];
    }
    return NULL;
}

const Language *language_of_interpreter(const char *program) {
    const char *const name = files_name(program);
    const Text stem = {name, strcspn(name, "0123456789.")}; /* as in python3.12 and node.exe */
    for (size_t i = 0; i < LENGTH(languages); i++) {
        if (lists(languages[i].interpreters, stem))
            return &languages[i];
    }
    return NULL;
}

bool language_names_code(const char *path) {
    return language_of_file(path) != NULL ||
           lists(".jar .dll .sh .rb .pl .php .lua .ts", text_of(language_ending(path).text));
}
