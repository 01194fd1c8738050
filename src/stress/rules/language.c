#include "stress/rules/language.h"

#include <string.h>

#include "base.h"
#include "base/endings.h"
#include "base/files.h"
#include "platform.h"
#include "stress/run/environment.h"

static const Judge hackerrank = {.name = "HackerRank", .reads_output_path = true};
static const Judge baekjoon = {.name = "Baekjoon", .mark = "BOJ", .java_class = "Main"};

/* The manual says where the limits come from. */
#define KNOWN_TIME .knows_seconds = true
#define KNOWN_BOTH .knows_seconds = true, .knows_megabytes = true
static const Limits for_any_command = {.seconds = 2};

/* From gcc 14 and clang 16 on, some of the old warnings are errors without these. */
#define AS_OLDER_GCC "-fpermissive -Wno-everything"
/* The judges' g++ takes a narrowing in braces, which clang refuses. It also takes an error in a
 * template that is never used, which g++ refuses from version 15 on. */
#define AS_OLDER_GXX "-Wno-c++11-narrowing -Wno-template-body"
#define C_FLAGS "-O2 -DONLINE_JUDGE -D{mark}"
/* Rust needs these too, to link. A place for headers is left out, since the judge lacks those. */
#define C_PLACES                                                                                   \
    "ASAN_SYMBOLIZER_PATH CCACHE_* COMPILER_PATH DISTCC_* GCC_EXEC_PREFIX LIB LIBRARY_PATH "       \
    "SCCACHE_* ZIG_GLOBAL_CACHE_DIR ZIG_LIB_DIR"
#define QUICK_START "-XX:TieredStopAtLevel=1" /* a compiler ends before more would pay */
#define JAVA_PLACES "JAVA_HOME JENV_*"
#define C_BUILD "-iquote {folder} {copy} -o {program}"
/* Without -Xms, the first heap and so the peak memory would depend on the machine. */
#define JAVA                                                                                       \
    "java -Xss{stack}m -Xms32m -Xmx1920m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 "      \
    "-D{mark}=1 "

/* MSBuild would take settings from the folders above ours. */
#define NO_FILES_FROM_ABOVE                                                                        \
    "-noAutoResponse -p:ImportDirectoryBuildProps=false -p:ImportDirectoryBuildTargets=false "     \
    "-p:ImportDirectoryPackagesProps=false -p:DiscoverEditorConfigFiles=false "                    \
    "-p:DiscoverGlobalAnalyzerConfigFiles=false -p:RestoreConfigFile=nuget.config"

static const Language languages[] = {
    {
        .name = "C",
        .endings = ENDINGS_OF_C,
        .at_hackerrank = {.seconds = 2, .megabytes = 2000, KNOWN_TIME},
        .at_baekjoon = {.seconds = 1, .megabytes = 1024, KNOWN_BOTH},
        .tools = {"gcc", "clang", "cc"},
        .variable = "CC",
        .dialects = {{.flags = "-std=gnu11"},
                     {.flags = "-std=gnu11 " AS_OLDER_GCC},
                     {.flags = "-std=gnu2x " AS_OLDER_GCC, .name = "C2x"}},
        .misfit = "-std=",
        .flags = C_FLAGS,
        .build = C_BUILD,
        .tool_places = C_PLACES,
        .run = "{built}",
        .empty = "#include <stdio.h>\nint main(void) {}",
        .support = support_c,
        .own_stack = PLATFORM_LINKED_STACK,
        .call_mark = "Assertion",
        .is_c_family = true,
    },
    {
        .name = "C++",
        .endings = ENDINGS_OF_CPP,
        .at_hackerrank = {.seconds = 2, .megabytes = 2000, KNOWN_TIME},
        .at_baekjoon = {.seconds = 1, .megabytes = 1024, KNOWN_BOTH},
        .tools = {"g++", "clang++", "c++"},
        .variable = "CXX",
        .dialects = {{.flags = "-std=gnu++17"},
                     {.flags = "-std=gnu++20", .name = "C++20"},
                     {.flags = "-std=gnu++14", .name = "C++14"},
                     {.flags = "-std=gnu++2b", .name = "C++23"}},
        .misfit = "-std=",
        .flags = C_FLAGS,
        /* Our <bits/stdc++.h> is the last choice. */
        .build = "-isystem " SUPPORT_OLDER_LIBRARY " -idirafter . " AS_OLDER_GXX " " C_BUILD,
        .tool_places = C_PLACES,
        .run = "{built}",
        .empty = "#include <iostream>\nint main() {}",
        .support = support_cpp,
        .own_stack = PLATFORM_LINKED_STACK,
        .call_mark = "Assertion",
        .is_c_family = true,
        .has_containers = true,
    },
    {
        .name = "C#",
        .endings = ENDINGS_OF_CSHARP,
        .at_hackerrank = {.seconds = 4, .megabytes = 2000},
        .at_baekjoon = {.seconds = 6, .megabytes = 1024, KNOWN_BOTH},
        .interpreters = "dotnet mono",
        .tools = {"dotnet"},
        .dialects = {{.flags = "build"}, {.flags = "build -p:CodePage=949", .reads_cp949 = true}},
        .summary = "Build FAILED.", /* from SDK 10 on, NoSummary does not turn it off */
        .flags = "-c Release",
        .build =
            SUPPORT_CSHARP " -o out -v quiet --disable-build-servers -p:Mark={mark} "
                           "-clp:NoSummary;ErrorsOnly;ShowProjectFile=false " NO_FILES_FROM_ABOVE,
        .tool_places = "DOTNET_ROOT*",
        .run = "../out/program.dll",
        /* It then asks no server, and keeps its files in our folder. It needs no library
         * of cultures, and takes each that a solution names as the neutral one. */
        .settings =
            "DOTNET_CLI_HOME=" RUN_FOLDER " DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 "
            "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=0 "
            "DOTNET_ADD_GLOBAL_TOOLS_TO_PATH=0 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 "
            "DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY=0",
        .empty = "class A { static void Main() {} }",
        .call_mark = "   at ",
        .support = support_csharp,
        .tool_runs_it = true,
        .overflows_slowly = true,
        .blurs_lines = true,
    },
    {
        .name = "Java",
        .endings = ENDINGS_OF_JAVA,
        .at_hackerrank = {.seconds = 4, .megabytes = 2000, KNOWN_TIME},
        .at_baekjoon = {.seconds = 3, .megabytes = 2048, KNOWN_TIME, .release = 15},
        .interpreters = "java",
        .tools = {"javac"},
        .dialects = {{.flags = "-encoding UTF-8"},
                     {.flags = "-encoding MS949", .reads_cp949 = true}},
        .misfit = "unmappable character",
        .build = "-J" QUICK_START " -d . {copy}",
        .tool_places = JAVA_PLACES,
        .run = JAVA "-cp .. {class}",
        .empty = "class Main { public static void main(String[] a) {} }",
        .call_mark = "\tat ",
        .own_stack = PLATFORM_STACK_MEGABYTES,
        .overflows_slowly = true,
        .named_by_class = true,
    },
    {
        .name = "Kotlin",
        .endings = ENDINGS_OF_KOTLIN,
        .at_hackerrank = {.seconds = 4, .megabytes = 2000, KNOWN_TIME},
        .at_baekjoon = {.seconds = 3, .megabytes = 2048, KNOWN_TIME},
        .interpreters = "kotlin",
        .tools = {"kotlinc", "kotlinc.bat", "kotlinc.cmd"},
        .flags = "-jvm-target 1.8", /* older versions of Kotlin choose 1.6 */
        .build = "{copy} -include-runtime -d program.jar",
        .tool_places = JAVA_PLACES " JAVACMD KOTLIN_HOME",
        .settings = "JAVA_OPTS=" QUICK_START, /* only kotlinc reads it */
        .run = JAVA "-jar ../program.jar",
        .empty = "fun main() {}",
        .call_mark = "\tat ",
        .own_stack = PLATFORM_STACK_MEGABYTES,
        .overflows_slowly = true,
    },
    {
        .name = "Python",
        .endings = ENDINGS_OF_PYTHON,
        .at_hackerrank = {.seconds = 10, .megabytes = 2000, KNOWN_TIME},
        .at_baekjoon = {.seconds = 5, .megabytes = 2048, KNOWN_TIME},
        .interpreters = "python pypy py",
        .faster = "pypy3",
        .faster_name = "PyPy3",
        .tools = {PLATFORM_PYTHONS},
        .own_path = "-ISXutf8 -c print(__import__('sys').executable)",
        .build = "-IS -m py_compile {copy}",
        .run = "-BS ../" SUPPORT_PYTHON " ../{copy} {folder}",
        .empty = "pass",
        .call_mark = "  File \"",
        .support = support_python,
        .tool_runs_it = true,
        .traces_inwards = true,
    },
    {
        .name = "JavaScript",
        .endings = ENDINGS_OF_JAVASCRIPT,
        .at_hackerrank = {.seconds = 10, .megabytes = 2000},
        .at_baekjoon = {.seconds = 5, .megabytes = 2048, KNOWN_TIME},
        .interpreters = "node nodejs",
        .tools = {"node", "nodejs"},
        .own_path = "-p process.execPath",
        .build = "--check {copy}",
        .run =
            "--stack-size=" QUOTED(PLATFORM_NODE_STACK) " -r ../" SUPPORT_JAVASCRIPT " ../{copy}",
        .empty = ";",
        .support = support_javascript,
        .own_stack = PLATFORM_NODE_STACK / 1024,
        .tool_runs_it = true,
    },
    {
        .name = "Rust",
        .endings = ENDINGS_OF_RUST,
        .at_hackerrank = {.seconds = 4, .megabytes = 2000},
        .at_baekjoon = {.seconds = 1, .megabytes = 1024, KNOWN_BOTH},
        .tools = {"rustc"},
        .dialects = {{.flags = "--edition 2021"},
                     {.flags = "--edition 2018", .name = "Rust 2018"},
                     {.flags = "--edition 2024", .name = "Rust 2024"},
                     {.flags = "--edition 2015", .name = "Rust 2015"}},
        .misfit = "edition",
        .flags = "-O --cfg=ONLINE_JUDGE --cfg={mark}",
        .build = "-A warnings {copy} -o {program}",
        .tool_places = C_PLACES " CARGO_HOME RUSTUP_*",
        .run = "{built}",
        .empty = "fn main() {}",
        .call_mark = "panicked at",
    },
    {
        .name = "Go",
        .endings = ENDINGS_OF_GO,
        .at_hackerrank = {.seconds = 4, .megabytes = 2000},
        .at_baekjoon = {.seconds = 3, .megabytes = 1024, KNOWN_BOTH},
        .tools = {"go"},
        .flags = "build -tags ONLINE_JUDGE{,mark}",
        /* Without modules, no go.mod or go.work above counts. An empty -lang is the newest Go. */
        .build = "-gcflags=-lang= -o {program} " SUPPORT_GO " {copy}",
        .tool_places = "GOCACHE GOENV_* GOROOT",
        .settings = "GO111MODULE=off GOENV=off GOTOOLCHAIN=local GOPATH=" RUN_FOLDER,
        .run = "{built}",
        .empty = "package main\nfunc main() {}",
        .call_mark = "\t",
        .support = support_go,
        .own_stack = PLATFORM_STACK_MEGABYTES,
    },
};

const Judge *judge_of(Mode mode) {
    return mode == MODE_KNIGHT ? &hackerrank : &baekjoon;
}

Limits language_limits(const Language *language, Mode mode) {
    if (language == NULL)
        return for_any_command;
    return mode == MODE_KNIGHT ? language->at_hackerrank : language->at_baekjoon;
}

Phrase language_endings(void) {
    Phrase endings = {""};
    for (size_t i = 0; i < LENGTH(languages); i++) {
        const Text usual = text_before(text_of(languages[i].endings), " ");
        endings =
            phrase("%s%s%.*s", endings.text, i > 0 ? " " : "", (int)usual.length, usual.bytes);
    }
    return endings;
}

const Language *language_of_file(const char *path) {
    for (size_t i = 0; i < LENGTH(languages); i++) {
        if (ending_is_among(path, languages[i].endings))
            return &languages[i];
    }
    return NULL;
}

/* Gives python for python3.12, and node for node.exe. The launcher py has no version. */
static Text interpreter_name(const char *program) {
    Text name = text_of(files_name(program));
    if (ending_is_among(program, ".exe"))
        name.length -= strlen(".exe");
    Text stem = name;
    while (stem.length > 0 && strchr("0123456789.", stem.bytes[stem.length - 1]) != NULL)
        stem.length--;
    return text_same(stem, text_of("py")) ? name : stem;
}

const Language *language_of_command(const char *const *words) {
    if (strcmp(files_name(words[0]), "env") == 0 && words[1] != NULL)
        words++;
    const Text name = interpreter_name(words[0]);
    for (size_t i = 0; i < LENGTH(languages); i++) {
        if (text_lists(languages[i].interpreters, name))
            return &languages[i];
    }
    return language_of_file(words[0]);
}

bool language_names_code(const char *path) {
    return ending_marks_source(path) ||
           ending_is_among(path, ".jar .dll .sh .rb .pl .php .lua .ts");
}
