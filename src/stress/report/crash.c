#include <inttypes.h>
#include <string.h>

#include "stress/report/report.h"

#define FIRST_ERROR_LINES 4 /* Java names the exception first, */
#define LAST_ERROR_LINES 3  /* and Python last */
#define MAX_CALLS 6         /* that a report shows */
#define MAX_SIGNS 8

static const struct {
    const char *name, *causes;
} crashes[] = {
    [CRASH_UNNAMED] = {"", "an uncaught exception, or a main that does not return 0"},
    [CRASH_MEMORY] = {"a segmentation fault",
                      "an index out of bounds, a null pointer, or endless recursion"},
    [CRASH_STACK] = {"a stack overflow", "endless recursion, or a huge local array"},
    [CRASH_DIVISION] = {"a division by zero", "x / 0 or x % 0 in integers"},
    [CRASH_ABORT] = {"an abort", "a failed assert, an uncaught exception, or a damaged heap"},
    [CRASH_TRAP] = {"an illegal instruction",
                    "a missing return, or other undefined behaviour that the compiler saw"},
    [CRASH_KILLED] = {"killed", "more memory than the system has"},
    [CRASH_TOO_BUSY] = {"", "a limit on processor time"},
};

/* Words of a runtime or a sanitizer, and what they mean. The first row that fits counts. */
static const struct {
    const char *signs[MAX_SIGNS + 1], *meaning;
} meanings[] = {
    {{"no main manifest attribute"},
     "The function main must stand at the top level, outside any object or class."},
    {{"RecursionError"}, "The recursion has no end, or it needs sys.setrecursionlimit."},
    {{"StackOverflow", "stack-overflow", "tack overflow", "call stack size"},
     "The recursion has no end, or it is too deep."},
    {{"OutOfMemory", "MemoryError", "bad_alloc", "out of memory"},
     "The memory ran out. Does a search mark the squares that it has queued?"},
    {{"EOFError", "NoSuchElementException", "NumberFormatException", "FormatException",
      "InputMismatch", "invalid literal", "ParseIntError", "values to unpack"},
     "This often comes from reading the input in the wrong form. Compare it below."},
    /* The bytes with which gcc, clang and ASan fill memory that is not set. */
    {{"-16843010", "-1431655766", "-1094795586", "0xfefefefe", "0xaaaaaaaa", "0xbebebebe",
      "valid value for type"},
     "Such a value usually comes from a variable or memory without a first value."},
    {{"heap-buffer-overflow"}, "An index is outside memory from malloc, new or a vector."},
    {{"stack-buffer-"}, "An index is outside a local array."},
    {{"global-buffer-overflow"}, "An index is outside a global array."},
    {{"use-after-"},
     "That memory is gone. A reference into a vector or queue ends when it changes."},
    {{"SEGV"}, "An index is far out of bounds, or a pointer is null or has no first value."},
};

/* NULL if no row fits. */
static const char *meaning_of(Text words) {
    for (size_t i = 0; i < LENGTH(meanings); i++) {
        if (text_has_any(words, meanings[i].signs))
            return meanings[i].meaning;
    }
    return NULL;
}

Phrase crash_name(const Process *process) {
    const char *const name = crashes[process->crash].name;
    const bool is_large = process->status > UINT16_MAX; /* Windows' are known in hexadecimal */
    const Phrase status =
        phrase(is_large ? "exit status 0x%" PRIX32 : "exit status %" PRIu32, process->status);
    if (*name == '\0')
        return status;
    return phrase("%s%s %s", status.text,
                  process->chose_status && process->crash != CRASH_STACK ? ", which can mean" : ":",
                  name);
}

/* Names and quotes a line of the source, unless the number is 0. */
static void point_at(const Report *report, long number) {
    const Text line = source_line(report->source, number);
    if (number > 0) {
        text_line(report->out, "Look at %s:%ld%s:", report->source->given, number,
                  report->source->language->blurs_lines ? ", or further down in that function"
                                                        : "");
        text_excerpt(report->out, text_trim_start(line), 1, ANY_LETTERS);
    }
}

static void show_errors(const Report *report, Text errors) {
    if (text_trim_end(errors).length > 0) {
        fputs("Your standard error:\n", report->out);
        tool_output_show(report->out, report->source, errors, FIRST_ERROR_LINES, LAST_ERROR_LINES);
    }
}

void crash_show_errors(const Report *report, Text errors) {
    point_at(report, tool_output_line(report->source, errors));
    show_errors(report, errors);
}

void crash_explain(const Report *report) {
    const Trial *const trial = report->trial;
    const Process *const process = &trial->run.process;
    const char *const meaning = meaning_of(trial->run.errors);
    crash_show_errors(report, trial->run.errors);
    if (meaning != NULL)
        fprintf(report->out, "%s\n", meaning);
    else if (tool_output_line(report->source, trial->run.errors) == 0)
        fprintf(report->out, "Usual causes: %s.\n", crashes[process->crash].causes);
    if (trial->run.program.stack > 0 && trial->run.program.stack < PLATFORM_STACK_MEGABYTES)
        fprintf(report->out,
                "This run had %d MB of stack. With more, it passed a limit before the stack was "
                "full.\n",
                trial->run.program.stack);
    const int most_stack = runner_most_stack();
    if (process->crash == CRASH_MEMORY && most_stack > 0 && most_stack < PLATFORM_STACK_MEGABYTES &&
        PLATFORM_LINKED_STACK == 0)
        fputs("This system refused our 256 MB of stack (see ulimit -H -s). A deep recursion\n"
              "may crash here and not at the judge.\n",
              report->out);
    if (trial->test.number == 1 && source_is_command(report->source))
        fputs("This is the very first case, so check that the command works at all.\n",
              report->out);
}

/* What a finding says, without addresses and the names of templates. */
static Text sentence_of(Text finding) {
    static const char *const openings[] = {"runtime error: ", "Sanitizer: "};
    const Text from_debug_mode = text_from(finding, "\nError: ");
    if (from_debug_mode.length > 0)
        return text_before(text_after(from_debug_mode, strlen("\nError: ")), "\n\n");
    const Text line = text_take_line(&finding);
    for (size_t i = 0; i < LENGTH(openings); i++) {
        if (text_has(line, openings[i])) {
            const Text rest = text_after(text_from(line, openings[i]), strlen(openings[i]));
            return text_before(text_before(rest, " on address 0x"), " on unknown address");
        }
    }
    return text_from(line, "Assertion '");
}

/* ASan's line on the array that is nearest to the bad address. */
static Text neighbour_in(Text finding) {
    while (finding.length > 0) {
        const Text line = text_take_line(&finding);
        if (text_has(line, "<== Memory access"))
            return text_before(text_from(line, "'"), " <==");
        if (text_has(line, " is located ") && text_has(line, " bytes "))
            return text_before(text_before(text_from(line, "located "), " ["), " defined in");
    }
    return finding;
}

/* Writes the user's own calls in the first stack trace, each once. False if there is none. */
static bool show_calls(const Report *report, Text trace) {
    long seen[MAX_CALLS];
    int count = 0;
    Phrase calls = {""};
    trace = text_before(text_from(trace, "    #0 "), "\n\n");
    while (trace.length > 0 && count < MAX_CALLS) {
        const Text frame = text_take_line(&trace);
        const long number = tool_output_line(report->source, frame);
        bool is_new = number > 0 && text_has(frame, " in ");
        for (int i = 0; i < count; i++)
            is_new = is_new && seen[i] != number;
        if (!is_new)
            continue;
        Text rest = text_after(text_from(frame, " in "), strlen(" in "));
        const Text name = text_before(text_take_word(&rest), "(");
        calls = phrase("%s%s%.*s (line %ld)", calls.text, count > 0 ? ", " : "", (int)name.length,
                       name.bytes, number);
        seen[count++] = number;
    }
    if (count > 1)
        text_line(report->out, "The calls, innermost first: %s.", calls.text);
    return count > 0;
}

void crash_explain_finding(const Report *report, const Run *run) {
    FILE *const out = report->out;
    const Text finding = verdict_finding(run);
    if (finding.length == 0) {
        fputs("A check stopped the program: at an index out of bounds, an overflow, a division by\n"
              "zero or a missing return. Without the sanitizers, it cannot name the line.\n",
              out);
        return;
    }
    const long line = tool_output_line(report->source, finding);
    point_at(report, line > 0 ? line : tool_output_line(report->source, run->log));

    const Text sentence = sentence_of(finding), neighbour = neighbour_in(finding);
    fputs("The check says:\n", out);
    tool_output_show(out, report->source, sentence, FIRST_ERROR_LINES, 0);
    tool_output_show(out, report->source, neighbour, 1, 0);
    if (meaning_of(sentence) != NULL)
        fprintf(out, "%s\n", meaning_of(sentence));
    const long allocated =
        tool_output_line(report->source, text_from(finding, "allocated by thread"));
    if (allocated > 0)
        fprintf(out, "That memory was allocated in line %ld.\n", allocated);
    if (!show_calls(report, finding))
        show_calls(report, run->log);
    show_errors(report, verdict_own_errors(run));
}
