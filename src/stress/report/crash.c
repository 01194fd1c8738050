#include "stress/report/crash.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>

#include "base.h"
#include "stress/compile/checks.h"
#include "stress/compile/source.h"
#include "stress/compile/tool_output.h"
#include "stress/search/place.h"
#include "stress/search/verdict.h"

#define FIRST_ERROR_LINES 4 /* Java names the exception first, */
#define LAST_ERROR_LINES 3  /* and Python last */
#define MAX_CALLS 6         /* that a report shows */
#define MAX_SIGNS 8

static const char *const crash_names[] = {
    [CRASH_UNNAMED] = "",
    [CRASH_MEMORY] = "a segmentation fault",
    [CRASH_STACK] = "a stack overflow",
    [CRASH_DIVISION] = "a division by zero",
    [CRASH_ABORT] = "an abort",
    [CRASH_TRAP] = "an illegal instruction",
    [CRASH_KILLED] = "killed",
    [CRASH_TOO_BUSY] = "",
};

/* Words of a runtime or a sanitizer, and the same in everyday words. The first row that fits
 * counts. A row must be true whenever it fits. */
static const struct {
    const char *signs[MAX_SIGNS + 1], *meaning;
} meanings[] = {
    {{"no main manifest attribute"},
     "The function main must stand at the top level, outside any object or class."},
    {{"RecursionError: "}, "The recursion has no end, or it needs sys.setrecursionlimit."},
    {{"StackOverflowError", "Stack overflow.", "call stack size", "goroutine stack exceeds"},
     "The recursion has no end, or it is too deep."},
    {{"stack-overflow"}, "The recursion is too deep, or the local arrays are too large."},
    /* The bytes with which gcc, clang and ASan fill memory that is not set. */
    {{"-16843010", "-1431655766", "-1094795586", "0xfefefefe", "0xaaaaaaaa", "0xbebebebe",
      "load of value 254,", "load of value 190,"},
     "The checks put that value into all memory without a first value."},
    {{"heap-buffer-overflow"}, "That is outside the memory from malloc, new or a vector."},
    {{"stack-buffer-"}, "That is outside a local array."},
    {{"global-buffer-overflow"}, "That is outside a global array."},
    {{"use-after-"}, "That memory was given back before this use."},
    {{"SEGV"}, "That address is outside the program's memory."},
};

static void write_meaning(const Report *report, Text words) {
    for (size_t i = 0; i < LENGTH(meanings); i++) {
        if (tool_output_says(report->source, words, meanings[i].signs)) {
            fprintf(report->out, "%s\n", meanings[i].meaning);
            return;
        }
    }
}

Phrase crash_name(const Process *process) {
    const char *const name = crash_names[process->crash];
    const bool is_large = process->status > UINT16_MAX; /* Windows' are known in hexadecimal */
    const Phrase status =
        phrase(is_large ? "exit status 0x%" PRIX32 : "exit status %" PRIu32, process->status);
    if (*name == '\0')
        return status;
    return phrase("%s%s %s", status.text,
                  process->chose_status && process->crash != CRASH_STACK ? ", which can mean" : ":",
                  name);
}

void crash_point_at(const Report *report, long number) {
    const Text line = text_nth_line(report->source->text, number);
    if (number > 0) {
        text_line(report->out, "Look at %s:%ld%s:", report->source->given, number,
                  report->source->language->blurs_lines ? ", or further down in that function"
                                                        : "");
        text_excerpt(report->out, text_trim_start(line), 1, ANY_LETTERS);
    }
}

static void show_errors(const Report *report, Text errors) {
    if (tool_output_count_lines(errors) > 0) {
        fputs("Your standard error:\n", report->out);
        tool_output_show(report->out, report->source, errors, FIRST_ERROR_LINES, LAST_ERROR_LINES);
    }
}

void crash_show_errors(const Report *report) {
    const Run *const run = &report->trial->run;
    crash_point_at(report, place_of_crash(report->source, run));
    show_errors(report, run->errors);
}

/* A command runs as the user has set it up, so from that one we hide nothing. */
static void explain_missing_package(const Report *report, const Run *run) {
    static const char *const signs[] = {"ModuleNotFoundError: ", "MODULE_NOT_FOUND", NULL};
    if (!source_is_command(report->source) && tool_output_says(report->source, run->errors, signs))
        fputs("We hide the packages that are installed on this computer, because the judge has "
              "only the\nstandard library.\n",
              report->out);
}

static void explain_stack(FILE *out, const Run *run) {
    const int most = platform_host->stack_limits().most;
    const bool lacked_stack =
        PLATFORM_LINKED_STACK == 0 && most > 0 && most < PLATFORM_STACK_MEGABYTES;
    if (run->process.crash == CRASH_MEMORY && lacked_stack)
        fprintf(out,
                "This system refused our %d MB of stack, and gave only %d (see ulimit -H -s).\n",
                PLATFORM_STACK_MEGABYTES, most);
}

static void explain_chosen_status(const Report *report, const Run *run) {
    const bool may_be_abort = run->errors.length > 0 && run->output.length == 0; /* on Windows */
    if (run->process.chose_status && checks_for(report->source) != 0 && !may_be_abort)
        fputs("Your main does not return 0, or the program calls exit with another number.\n",
              report->out);
}

void crash_explain(const Report *report) {
    const Run *const run = &report->trial->run;
    crash_show_errors(report);
    write_meaning(report, run->errors);
    explain_missing_package(report, run);
    explain_stack(report->out, run);
    explain_chosen_status(report, run);
}

/* What a finding says, without addresses and the names of templates. */
static Text sentence_of(Text finding) {
    static const char *const openings[] = {"runtime error: ", "Sanitizer: "};
    if (text_has(finding, "\nError: ")) /* from the debug mode */
        return text_before(text_past(finding, "\nError: "), "\n\n");
    const Text line = text_take_line(&finding);
    for (size_t i = 0; i < LENGTH(openings); i++) {
        if (text_has(line, openings[i])) {
            const Text rest = text_past(line, openings[i]);
            return text_before(text_before(rest, " on address 0x"), " on unknown address");
        }
    }
    /* libc++ gives its own code first, and then plain words. */
    if (text_has(line, " assertion ") && text_has(line, " failed: "))
        return text_past(line, " failed: ");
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

static Text first_trace(Text finding) {
    return text_before(text_from(finding, "    #0 "), "\n\n");
}

/* Writes the user's own calls in the first stack trace, each once. False if there is none. */
static bool show_calls(const Report *report, Text trace) {
    long seen[MAX_CALLS];
    int count = 0;
    Phrase calls = {""};
    trace = first_trace(trace);
    while (trace.length > 0 && count < MAX_CALLS) {
        const Text frame = text_take_line(&trace);
        const long number = tool_output_line(report->source, frame);
        bool is_new = number > 0 && text_has(frame, " in ");
        for (int i = 0; i < count; i++)
            is_new = is_new && seen[i] != number;
        if (!is_new)
            continue;
        Text rest = text_past(frame, " in ");
        const Text name = text_before(text_take_word(&rest), "(");
        calls = phrase("%s%s%.*s (line %ld)", calls.text, count > 0 ? ", " : "", (int)name.length,
                       name.bytes, number);
        seen[count++] = number;
    }
    if (count > 1)
        text_line(report->out, "The calls, innermost first: %s.", calls.text);
    return count > 0;
}

/* The place of a finding in a program that we have not built, in the sanitizer's own words. */
static void show_foreign_place(const Report *report, Text finding) {
    Text rest = finding;
    const Text line = text_take_line(&rest), place = text_before(line, ": runtime error: ");
    const Text trace = first_trace(finding);
    if (place.length < line.length)
        text_line(report->out, "Look at %.*s.", (int)place.length, place.bytes);
    else if (trace.length > 0) {
        fputs("Look at these calls, innermost first:\n", report->out);
        tool_output_show(report->out, report->source, trace, MAX_CALLS, 0);
    }
}

/* ASan also names the line for a signal that something else has raised, and then has no words. */
static void show_sentence(const Report *report, Text finding) {
    const Text sentence = sentence_of(finding);
    if (text_lists("ABRT ILL TRAP", sentence)) {
        fputs("The program was stopped by a check of the library, an assert, an exception "
              "or a trap.\n",
              report->out);
        return;
    }
    fputs("The check says:\n", report->out);
    tool_output_show(report->out, report->source, sentence, FIRST_ERROR_LINES, 0);
    tool_output_show(report->out, report->source, neighbour_in(finding), 1, 0);
    write_meaning(report, sentence);
}

/* If memory is used after it was freed, the bug is where it was freed. */
static void show_history(const Report *report, const Run *run) {
    const long freed = place_of_release(report->source, run);
    const long allocated = place_of_allocation(report->source, run);
    if (freed > 0)
        fprintf(report->out, "That memory was freed in line %ld.\n", freed);
    else if (allocated > 0)
        fprintf(report->out, "That memory was allocated in line %ld.\n", allocated);
}

void crash_explain_finding(const Report *report, const Run *run) {
    const Text finding = verdict_finding(run);
    if (finding.length == 0) {
        fputs("A check stopped the program. Without the sanitizers' library, it cannot name the "
              "line.\n",
              report->out);
        return;
    }
    const long line = place_of_finding(report->source, run);
    crash_point_at(report, line);
    if (line == 0)
        show_foreign_place(report, finding);
    show_sentence(report, finding);
    show_history(report, run);
    if (!show_calls(report, finding))
        show_calls(report, run->log);
    show_errors(report, verdict_own_errors(run));
}
