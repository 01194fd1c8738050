#include "stress/search/place.h"

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"
#include "stress/compile/tool_output.h"
#include "stress/rules/language.h"
#include "stress/search/verdict.h"

static long count_lines(Text text) {
    long count = 0;
    for (; text.length > 0; count++)
        text_take_line(&text);
    return count;
}

long place_of_crash(const Source *source, const Run *run) {
    if (source_is_command(source))
        return 0;
    const Language *const language = source->language;
    long innermost = 0;
    for (Text rest = run->errors; rest.length > 0;) {
        const Text line = text_take_line(&rest);
        const bool is_call = language->call_mark == NULL || text_has(line, language->call_mark);
        const long number = is_call ? tool_output_line(source, line) : 0;
        if (number > 0 && (innermost == 0 || language->traces_inwards))
            innermost = number;
    }
    /* Kotlin copies small functions of its library into ours, and numbers them past the file's end.
     */
    return innermost <= count_lines(source->text) ? innermost : 0;
}

/* A sanitizer ends each stack trace with an empty line. */
static long line_in_first_trace(const Source *source, Text text) {
    return tool_output_line(source, text_before(text, "\n\n"));
}

/* A check of the C++ library names only its own header. Then it aborts, and ASan logs the calls. */
long place_of_finding(const Source *source, const Run *run) {
    const long line = line_in_first_trace(source, verdict_finding(run));
    return line > 0 ? line : line_in_first_trace(source, text_from(run->log, "    #0 "));
}

long place_of_allocation(const Source *source, const Run *run) {
    return line_in_first_trace(source, text_from(verdict_finding(run), "allocated by thread"));
}

long place_of_release(const Source *source, const Run *run) {
    return line_in_first_trace(source, text_from(verdict_finding(run), "freed by thread"));
}
