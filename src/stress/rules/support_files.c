#include "base/files.h"
#include "stress/rules/language.h"
#include "stress/run/runner.h"

/* For a library that lacks gcc's <bits/stdc++.h>, as a Mac's does. */
static const char standard_headers[] =
    "algorithm any array bit bitset cassert cctype cfloat charconv chrono cinttypes climits cmath "
    "compare complex concepts cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception "
    "forward_list fstream functional iomanip iostream iterator limits list map memory numbers "
    "numeric optional queue random ranges regex set span sstream stack stdexcept string "
    "string_view thread tuple type_traits unordered_map unordered_set utility valarray variant "
    "vector";
static const char gcd_as_in_gcc[] = "namespace std { template <class T> T any_gcd(T a, T b) { "
                                    "return b ? any_gcd<T>(b, a % b) : a; } }\n"
                                    "#define __gcd any_gcd\n";

/* Each generation of libc++ has its own switch for bounds checks, and rejects the older ones. */
static const char bounds_checks[] =
    "#define _GLIBCXX_ASSERTIONS 1\n"
    "#if __has_include(<__assertion_handler>)\n" /* from version 18 */
    "#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE\n"
    "#elif __has_include(<__assert>)\n" /* from version 15 */
    "#define _LIBCPP_ENABLE_ASSERTIONS 1\n"
    "#else\n"
    "#define _LIBCPP_DEBUG 0\n"
    "#endif\n";

bool helpers_for_cpp(const char *folder, FILE *err) {
    char text[8000]; /* the list takes about half */
    int length = 0;
    for (Text rest = text_of(standard_headers); rest.length > 0;) {
        const Text name = text_take_word(&rest);
        length += sprintf(&text[length], "#if __has_include(<%.*s>)\n#include <%.*s>\n#endif\n",
                          (int)name.length, name.bytes, (int)name.length, name.bytes);
    }
    sprintf(&text[length], "%s", gcd_as_in_gcc);
    const Path bits = files_join(folder, "bits");
    return (platform_host->make_folder(bits.text) || files_fail(err, bits.text, "create")) &&
           files_write_text(bits.text, "stdc++.h", text_of(text), err) &&
           files_write_text(folder, SUPPORT_CPP_CHECKS, text_of(bounds_checks), err);
}

/* A project for the SDK's own version of .NET, so that there is nothing to download. */
bool helpers_for_csharp(const char *folder, FILE *err) {
    static const char project[] =
        "<Project Sdk='Microsoft.NET.Sdk'><PropertyGroup>\n"
        "  <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>\n"
        "  <OutputType>Exe</OutputType><UseAppHost>false</UseAppHost>\n"
        "  <ImplicitUsings>enable</ImplicitUsings><AllowUnsafeBlocks>true</AllowUnsafeBlocks>\n"
        "  <DefineConstants>ONLINE_JUDGE;$(Mark)</DefineConstants>\n"
        "  <RunAnalyzers>false</RunAnalyzers><NuGetAudit>false</NuGetAudit>\n"
        "</PropertyGroup></Project>\n";
    static const char no_servers[] =
        "<configuration><packageSources><clear/></packageSources></configuration>\n";
    return files_write_text(folder, SUPPORT_CSHARP, text_of(project), err) &&
           files_write_text(folder, "nuget.config", text_of(no_servers), err);
}

/* Its arguments are the copy, the user's folder and the user's file. It runs the copy in its own
 * place, and keeps itself out of a traceback. It looks for a module in the user's folder last, and
 * notes one that it finds there. */
bool helpers_for_python(const char *folder, FILE *err) {
    static const char text[] =
        "def start():\n"
        "    import os, sys\n"
        "    _, copy, folder, *sys.argv = sys.argv\n"
        "    note = os.path.abspath('../" SUPPORT_OWN_FILES "')\n"
        "    class OwnModules:\n"
        "        def find_spec(name, package, target=None):\n"
        "            from importlib.machinery import PathFinder\n"
        "            spec = None if package else PathFinder.find_spec(name, [folder])\n"
        "            if spec:\n"
        "                with open(note, 'a', encoding='utf-8') as file:\n"
        "                    file.write(' /' + name)\n"
        "            return spec\n"
        "    sys.meta_path.append(OwnModules)\n"
        "    del sys.path[0]\n"
        "    sys.excepthook = lambda kind, error, trace: sys.__excepthook__(\n"
        "        kind, error.with_traceback(trace.tb_next), trace.tb_next)\n"
        "    globals()['__file__'] = sys.argv[0]\n"
        "    with open(copy, 'rb') as file:\n"
        "        return compile(file.read(), copy, 'exec')\n"
        "exec(globals().pop('start')())\n";
    return files_write_text(folder, SUPPORT_PYTHON, text_of(text), err);
}

/* Solutions ask for the platform, and open the judge's /dev/stdin, with or without the first /. */
bool helpers_for_javascript(const char *folder, FILE *err) {
    static const char text[] =
        "Object.defineProperty(process, 'platform', {value: 'linux'});\n"
        "const fs = require('fs'), input = require('path').resolve('" RUN_INPUT "');\n"
        "for (const name of ['readFileSync', 'readFile', 'openSync', 'createReadStream']) {\n"
        "    const real = fs[name], stdin = /^[.]?[/]?dev[/]stdin$/;\n"
        "    fs[name] = (path, ...more) => real(stdin.test(path) ? input : path, ...more);\n"
        "}\n"
        "require('module').syncBuiltinESMExports();\n";
    return files_write_text(folder, SUPPORT_JAVASCRIPT, text_of(text), err);
}
