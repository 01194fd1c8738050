#include "stress/report/built.h"

#include "base.h"
#include "base/text.h"
#include "platform.h"
#include "stress/compile/compiler.h"
#include "stress/compile/source.h"
#include "stress/compile/tool_output.h"
#include "stress/rules/language.h"
#include "stress/rules/support_files.h"
#include "stress/run/runner.h"

void report_rejection(FILE *err, const Build *build) {
    static const char *const from_clang[] = {" error generated.", " errors generated.", NULL};
    static const char *const from_go[] = {"found packages main (" SUPPORT_GO ")", NULL};
    const Run *const run = &build->rejection;
    MESSAGE(err, "%s does not compile. %s says:", build->source.given, build->compiler.tool.text);
    compiler_show(err, &build->source, run);
    const long line = tool_output_line(&build->source, compiler_complaint(run));
    const Text blamed = line > 0 ? text_nth_line(build->source.text, line) : build->source.text;
    if (source_is_foreign(blamed) && !build->closest->reads_cp949)
        fprintf(err,
                "%s is not in UTF-8, but in another encoding, such as Korean CP949.\n"
                "Save the file as UTF-8.\n",
                line > 0 ? phrase("Line %ld", line).text : "The file");
    if (tool_output_says(&build->source, run->errors, from_go))
        fputs("The package must be main. Write: package main\n", err);
    if (tool_output_says(&build->source, run->errors, from_clang))
        fputs("That compiler is clang. The judge uses gcc, which may accept this.\n", err);
}

/* In MB; 0 if we have no say in it. */
static int stack_of(const Language *language) {
    if (language->own_stack > 0)
        return language->own_stack;
    return min_int(platform_host->stack_limits().most, PLATFORM_STACK_MEGABYTES);
}

void report_built(FILE *out, const Build *build) {
    if (source_is_command(&build->source))
        return;
    const int stack = stack_of(build->language);
    text_line(out, "Built with %s; %s%g s for each case.", compiler_describe(&build->compiler).text,
              stack > 0 ? phrase("%d MB of stack and ", stack).text : "",
              build->plain.program.seconds);
}
