#include "stress/rules/support_files.h"

#include "platform.h"
#include "stress/run/runner.h"

/* A tool takes the nearest file of such a name, which could be above the temporary folder. */
#define HIDES_THOSE_ABOVE "{}\n"

#define IF_THERE(header) "#if __has_include(" header ")\n#include " header "\n#endif\n"

/* For a library that lacks gcc's <bits/stdc++.h>, as a Mac's does. */
/* clang-format off */
static const char all_headers[] =
    "#include <algorithm>\n#include <any>\n#include <array>\n#include <bitset>\n"
    "#include <cassert>\n#include <cctype>\n#include <cfloat>\n#include <chrono>\n"
    "#include <cinttypes>\n#include <climits>\n#include <cmath>\n#include <complex>\n"
    "#include <cstdarg>\n#include <cstddef>\n#include <cstdint>\n#include <cstdio>\n"
    "#include <cstdlib>\n#include <cstring>\n#include <ctime>\n#include <deque>\n"
    "#include <exception>\n#include <forward_list>\n#include <fstream>\n#include <functional>\n"
    "#include <iomanip>\n#include <iostream>\n#include <iterator>\n#include <limits>\n"
    "#include <list>\n#include <map>\n#include <memory>\n#include <numeric>\n"
    "#include <optional>\n#include <queue>\n#include <random>\n#include <regex>\n#include <set>\n"
    "#include <sstream>\n#include <stack>\n#include <stdexcept>\n#include <string>\n"
    "#include <string_view>\n#include <thread>\n#include <tuple>\n#include <type_traits>\n"
    "#include <unordered_map>\n#include <unordered_set>\n#include <utility>\n#include <valarray>\n"
    "#include <variant>\n#include <vector>\n"
    IF_THERE("<bit>") IF_THERE("<charconv>") IF_THERE("<compare>") IF_THERE("<concepts>")
    IF_THERE("<numbers>") IF_THERE("<ranges>") IF_THERE("<span>")
    "namespace std {\n"
    "template <class T> T any_gcd(T a, T b) { return b ? any_gcd<T>(b, a % b) : a; }\n"
    "}\n"
    "#define __gcd any_gcd\n";
/* clang-format on */

/* Each generation of libc++ has its own switch for bounds checks, and rejects the older ones. Only
 * its debug mode says what is wrong, and we turn that on together with the one of gcc's library. */
static const char bounds_checks[] =
    "#define _GLIBCXX_ASSERTIONS 1\n"
    "#if __has_include(<__assertion_handler>) && defined(_GLIBCXX_DEBUG)\n" /* from version 18 */
    "#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG\n"
    "#elif __has_include(<__assertion_handler>)\n"
    "#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE\n"
    "#elif __has_include(<__assert>)\n" /* from version 15 */
    "#define _LIBCPP_ENABLE_ASSERTIONS 1\n"
    "#else\n"
    "#define _LIBCPP_DEBUG 0\n"
    "#endif\n";

/* One step of gcc 16 treats a filled variable as if it had no value, and so hides the mistake. The
 * flag that turns the step off would be an error for clang. */
static const char keeps_fill[] =
    "#ifndef __clang__\n#pragma GCC optimize(\"no-tree-ccp\")\n#endif\n";

const SupportFile support_c[] = {{SUPPORT_KEEPS_FILL, keeps_fill}, {0}};

/* In the judges' library, some headers bring others along. Newer ones have stopped that: gcc 15 for
 * <cstdint> with strings, streams and <memory>, and gcc 16 for <cassert>. */
#define BRINGS(header, other)                                                                      \
    { SUPPORT_OLDER_LIBRARY "/" header, "#include <" other ">\n#include_next <" header ">\n" }

const SupportFile support_cpp[] = {BRINGS("bits/char_traits.h", "cstdint"),
                                   BRINGS("bits/align.h", "cstdint"),
                                   BRINGS("bits/stdc++.h", "cassert"),
                                   {"bits/stdc++.h", all_headers},
                                   {SUPPORT_CPP_CHECKS, bounds_checks},
                                   {SUPPORT_KEEPS_FILL, keeps_fill},
                                   {0}};

/* A project for the SDK's own version of .NET, so that there is nothing to download. */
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

const SupportFile support_csharp[] = {{SUPPORT_CSHARP, project},
                                      {"nuget.config", no_servers},
                                      {"global.json", HIDES_THOSE_ABOVE},
                                      {0}};

/* Its arguments are the copy and the user's folder. It runs the copy in its own place, and keeps
 * itself out of a traceback. Python starts with -S, which hides installed packages, and exit() too.
 * Only an import in the user's own code looks in the user's folder, last; a module there is noted.
 * From version 3.13 on, Python takes over 20 s to word a million calls. So a traceback keeps only
 * its first call and its last 999, also in a thread. */
static const char python_start[] =
    "def start():\n"
    "    import _thread, os, site, sys\n"
    "    copy, folder = os.path.abspath(sys.argv[1]), sys.argv[2]\n"
    "    note = os.path.abspath('../" SUPPORT_OWN_FILES "')\n"
    "    own = {'__main__'}\n"
    "    class OwnModules:\n"
    "        def find_spec(name, package, target=None):\n"
    "            from importlib.machinery import PathFinder\n"
    "            frame = sys._getframe(1)\n"
    "            while 'importlib' in frame.f_globals.get('__name__', ''):\n"
    "                frame = frame.f_back\n"
    "            importer = frame.f_globals.get('__name__', '__main__').split('.')[0]\n"
    "            may_be_own = importer in own and not package\n"
    "            spec = PathFinder.find_spec(name, [folder]) if may_be_own else None\n"
    "            if spec:\n"
    "                own.add(name)\n"
    "                with open(note, 'a', encoding='utf-8') as file:\n"
    "                    file.write(' /' + name)\n"
    "            return spec\n"
    "    sys.meta_path.append(OwnModules)\n"
    "    site.setquit()\n"
    "    del sys.path[0]\n"
    "    def shorten(trace):\n"
    "        last, length = trace, 0\n"
    "        while last:\n"
    "            last, length = last.tb_next, length + 1\n"
    "        if length > 1000:\n"
    "            kept = trace\n"
    "            for _ in range(length - 999):\n"
    "                kept = kept.tb_next\n"
    "            trace.tb_next = kept\n"
    "        return trace\n"
    "    def show(kind, error, trace):\n"
    "        trace = shorten(trace.tb_next)\n"
    "        sys.__excepthook__(kind, error.with_traceback(trace), trace)\n"
    "    sys.excepthook = show\n"
    "    show_in_thread = getattr(_thread, '_excepthook', None)\n"
    "    if show_in_thread:\n"
    "        _thread._excepthook = lambda facts: (\n"
    "            shorten(facts.exc_traceback), show_in_thread(facts))\n"
    "    sys.argv[:] = [copy]\n"
    "    globals()['__file__'] = copy\n"
    "    with open(copy, 'rb') as file:\n"
    "        return compile(file.read(), copy, 'exec')\n"
    "exec(globals().pop('start')())\n";

const SupportFile support_python[] = {{SUPPORT_PYTHON, python_start}, {0}};

/* Solutions ask for the platform, and open the judge's /dev/stdin, with or without the first /.
 * They find no packages that are installed on this computer. */
static const char javascript_start[] =
    "Object.defineProperty(process, 'platform', {value: 'linux'});\n"
    "const fs = require('fs'), input = require('path').resolve('" RUN_INPUT "');\n"
    "for (const name of ['readFileSync', 'readFile', 'openSync', 'createReadStream']) {\n"
    "    const real = fs[name], stdin = /^[.]?[/]?dev[/]stdin$/;\n"
    "    fs[name] = (path, ...more) => real(stdin.test(path) ? input : path, ...more);\n"
    "}\n"
    "const modules = require('module'), places = modules._resolveLookupPaths;\n"
    "modules._resolveLookupPaths = (name, from) => name[0] == '.' ? places(name, from) : [];\n"
    "modules.syncBuiltinESMExports();\n";

const SupportFile support_javascript[] = {
    {SUPPORT_JAVASCRIPT, javascript_start}, {"package.json", HIDES_THOSE_ABOVE}, {0}};

/* Go lets a stack grow to 1 GB, so an endless recursion would only show as too much memory. This
 * file is in the package main, so Go also refuses a solution that is in another one. */
static const char go_start[] = "package main\n"
                               "import solverDebug \"runtime/debug\"\n"
                               "var _ = solverDebug.SetMaxStack(" PLATFORM_STACK_BYTES ")\n";

const SupportFile support_go[] = {{SUPPORT_GO, go_start}, {0}};
