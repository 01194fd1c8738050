#include <string.h>

#include "stress/build.h"

#define NATIVE "-O2 -DONLINE_JUDGE -iquote {folder} {copy} -o {program} -lm {link}"
#define JAVA "java -Xss256m -Xmx1920m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 "

/* The times are Baekjoon's scaling of a limit of 2 s. MS949 is how Korean Windows saves text. */
static const Language languages[] = {
    {"C", ".c", "gcc clang cc", "CC", "-std=gnu11 " NATIVE, NULL, "{built}", "", 2},
    {"C++", ".cpp .cc .cxx .c++", "g++ clang++ c++", "CXX", "-std=gnu++17 " NATIVE, "-std=gnu++20",
     "{built}", "", 2},
    {"Java", ".java", "javac", NULL, "-encoding UTF-8 -d . {copy}", "-encoding MS949",
     JAVA "-cp .. {class}", "java", 5},
    {"Kotlin", ".kt", "kotlinc kotlinc.bat", NULL, "{copy} -include-runtime -d program.jar", NULL,
     JAVA "-jar ../program.jar", "kotlin", 5},
    {"Python", ".py", NULL, NULL, "-I -m py_compile {copy}", NULL, "{tool} -B {original}",
     "python pypy py", 8},
    {"JavaScript", ".js .mjs .cjs", "node nodejs", NULL, "--check {copy}", NULL,
     "{tool} --stack-size=60000 {copied}", "node nodejs", 8},
    {"Rust", ".rs", "rustc", NULL,
     "-O --edition 2021 --cfg ONLINE_JUDGE --crate-name solution {copy} -o {program}", NULL,
     "{built}", "", 2},
    {"Go", ".go", "go", NULL, "build -tags ONLINE_JUDGE -o {program} {copy}", NULL, "{built}", "",
     2},
};

/* Whether a list holds the word that is the start of `text`. */
static bool lists(const char *list, const char *text, size_t length) {
    for (; *list != '\0'; list += strspn(list, " ")) {
        const size_t listed = strcspn(list, " ");
        if (listed == length && strncmp(list, text, length) == 0)
            return true;
        list += listed;
    }
    return false;
}

static bool has_ending(const char *path, const char *endings) {
    const char *const ending = strrchr(path, '.');
    return ending != NULL && lists(endings, ending, strlen(ending));
}

const Language *language_of_file(const char *path) {
    for (size_t i = 0; i < LENGTH(languages); i++) {
        if (has_ending(path, languages[i].endings))
            return &languages[i];
    }
    return NULL;
}

bool language_names_code(const char *path) {
    return language_of_file(path) != NULL ||
           has_ending(path, ".jar .dll .sh .rb .pl .php .lua .ts");
}

const char *language_file_name(const char *path) {
    while (strpbrk(path, "/\\") != NULL)
        path = strpbrk(path, "/\\") + 1;
    return path;
}

double language_seconds(const char *program) {
    const char *const name = language_file_name(program);
    const size_t length = strcspn(name, "0123456789."); /* as in python3.12 and node.exe */
    for (size_t i = 0; i < LENGTH(languages); i++) {
        if (lists(languages[i].interpreters, name, length))
            return languages[i].seconds;
    }
    return BUILD_USUAL_SECONDS;
}
