#include "stress/rules/language.h"

#include <ctype.h>
#include <string.h>

#include "base/files.h"
#include "stress/run/runner.h"

/* From gcc 14 and clang 16 on, some of the old warnings are errors without these. */
#define AS_OLDER_GCC "-fpermissive -Wno-everything"
#define C_FLAGS "-O2 -DONLINE_JUDGE -D{mark}"
#define C_BUILD "-iquote {folder} {copy} -o {program}"
/* Without -Xms, Windows counts a 64th of the machine's memory as used from the start. */
#define JAVA                                                                                       \
    "java -Xss256m -Xms32m -Xmx1920m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 "          \
    "-D{mark}=1 "

static const Language languages[] = {
    {
        .name = "C",
        .endings = ".c",
        .tools = {"gcc", "clang", "cc"},
        .variable = "CC",
        .dialects = {{.flags = "-std=gnu11"},
                     {.flags = "-std=gnu11 " AS_OLDER_GCC},
                     {"-std=gnu2x " AS_OLDER_GCC, "C2x"}},
        .misfit = "-std=",
        .flags = C_FLAGS,
        .build = C_BUILD,
        .run = "{built}",
        .empty = "#include <stdio.h>\nint main(void) {}",
        .is_c_family = true,
    },
    {
        .name = "C++",
        .endings = ".cpp .cc .cxx .c++",
        .tools = {"g++", "clang++", "c++"},
        .variable = "CXX",
        .dialects = {{.flags = "-std=gnu++17"},
                     {"-std=gnu++20", "C++20"},
                     {"-std=gnu++14", "C++14"},
                     {"-std=gnu++2b", "C++23"}},
        .misfit = "-std=",
        .flags = C_FLAGS,
        /* Our <bits/stdc++.h> is the last choice. Only clang refuses a narrowing in braces. */
        .build = "-idirafter . -Wno-c++11-narrowing " C_BUILD,
        .run = "{built}",
        .empty = "#include <iostream>\nint main() {}",
        .write_helpers = helpers_for_cpp,
        .is_c_family = true,
        .has_containers = true,
    },
    {
        .name = "C#",
        .endings = ".cs",
        .interpreters = "dotnet mono",
        .tools = {"dotnet"},
        .flags = "build -c Release",
        .build = SUPPORT_CSHARP " -o out -v quiet --disable-build-servers -p:Mark={mark} "
                                "-clp:NoSummary;ErrorsOnly;ShowProjectFile=false",
        .run = "../out/program.dll",
        /* It then asks no server, and leaves nothing in the user's home. */
        .settings =
            "DOTNET_CLI_HOME=" RUN_FOLDER " XDG_DATA_HOME=" RUN_FOLDER
            " DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 "
            "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=0 "
            "DOTNET_ADD_GLOBAL_TOOLS_TO_PATH=0 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
        .empty = "class A { static void Main() {} }",
        .write_helpers = helpers_for_csharp,
        .tool_runs_it = true,
        .blurs_lines = true,
    },
    {
        .name = "Java",
        .endings = ".java",
        .interpreters = "java",
        .tools = {"javac"},
        /* The second is how Korean Windows saves text. */
        .dialects = {{.flags = "-encoding UTF-8"}, {.flags = "-encoding MS949"}},
        .misfit = "unmappable character",
        .build = "-d . {copy}",
        .run = JAVA "-cp .. {class}",
        .empty = "class Main { public static void main(String[] a) {} }",
        .named_by_class = true,
    },
    {
        .name = "Kotlin",
        .endings = ".kt",
        .interpreters = "kotlin",
        .tools = {"kotlinc", "kotlinc.bat", "kotlinc.cmd"},
        .build = "{copy} -include-runtime -d program.jar",
        .run = JAVA "-jar ../program.jar",
        .empty = "fun main() {}",
    },
    {
        .name = "Python",
        .endings = ".py",
        .interpreters = "python pypy py",
        .faster = "pypy3",
        .faster_name = "PyPy3",
        .tools = {PLATFORM_PYTHONS},
        .build = "-I -m py_compile {copy}",
        .run = "-B ../" SUPPORT_PYTHON " ../{copy} {folder} {original}",
        .empty = "pass",
        .write_helpers = helpers_for_python,
        .tool_runs_it = true,
        .traces_inwards = true,
    },
    {
        .name = "JavaScript",
        .endings = ".js .mjs .cjs",
        .interpreters = "node nodejs",
        .tools = {"node", "nodejs"},
        .build = "--check {copy}",
        .run = "--stack-size=" PLATFORM_NODE_STACK " -r ../" SUPPORT_JAVASCRIPT " ../{copy}",
        .empty = ";",
        .write_helpers = helpers_for_javascript,
        .tool_runs_it = true,
    },
    {
        .name = "Rust",
        .endings = ".rs",
        .tools = {"rustc"},
        .dialects = {{.flags = "--edition 2021"},
                     {"--edition 2018", "Rust 2018"},
                     {"--edition 2024", "Rust 2024"},
                     {"--edition 2015", "Rust 2015"}},
        .misfit = "edition",
        .flags = "-O --cfg=ONLINE_JUDGE --cfg={mark}",
        .build = "-A warnings {copy} -o {program}",
        .run = "{built}",
        .empty = "fn main() {}",
    },
    {
        .name = "Go",
        .endings = ".go",
        .tools = {"go"},
        .flags = "build -tags ONLINE_JUDGE",
        .build = "-o {program} {copy}",
        .run = "{built}",
        .empty = "package main\nfunc main() {}",
    },
};

Phrase language_ending(const char *path) {
    const char *const dot = strrchr(files_name(path), '.');
    Phrase ending = phrase("%s", dot != NULL ? dot : "");
    for (char *c = ending.text; *c != '\0'; c++)
        *c = (char)tolower((unsigned char)*c);
    return ending;
}

const Language *language_of_file(const char *path) {
    for (size_t i = 0; i < LENGTH(languages); i++) {
        if (text_lists(languages[i].endings, text_of(language_ending(path).text)))
            return &languages[i];
    }
    return NULL;
}

const Language *language_of_interpreter(const char *program) {
    const char *const name = files_name(program);
    const Text stem = {name, strcspn(name, "0123456789.")}; /* as in python3.12 and node.exe */
    for (size_t i = 0; i < LENGTH(languages); i++) {
        if (text_lists(languages[i].interpreters, stem))
            return &languages[i];
    }
    return NULL;
}

bool language_names_code(const char *path) {
    return language_of_file(path) != NULL ||
           text_lists(".jar .dll .sh .rb .pl .php .lua .ts", text_of(language_ending(path).text));
}
