/* How a source file was built, or why it was not. */
#include "stress/report/report.h"

void report_rejection(FILE *err, const Build *build) {
    static const char *const from_clang[] = {" error generated.", " errors generated.", NULL};
    const Run *const run = &build->rejection;
    MESSAGE(err, "%s %s. %s says:", build->source.given,
            compiler_blames_machine(run) ? "cannot be built on this machine" : "does not compile",
            build->compiler.tool.text);
    compiler_show(err, &build->source, run);
    if (text_has_any(run->errors, from_clang))
        fputs("That compiler is clang. The judge uses gcc, which may accept this.\n", err);
}

void report_built(FILE *out, const Build *build) {
    if (!source_is_command(&build->source))
        text_line(out, "Built with %s; %g s for each case.",
                  compiler_describe(&build->compiler).text, build->plain.program.seconds);
}
