/* The report on a failure. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "stress/trial.h"

#define EXCERPT_LINES 12
#define MAX_TOKEN_SHOWN 40 /* bytes */
#define MANY_ENEMIES 8     /* from which the number of orders explains a time-out */
#define MAX_FACTORIAL 20   /* that fits 64 bits */

static const struct {
    const char *name, *causes;
} crashes[] = {
    [CRASH_UNNAMED] = {"", "an uncaught exception, or a main that does not return 0"},
    [CRASH_MEMORY] = {": a segmentation fault",
                      "an index out of bounds, a null pointer, or endless recursion"},
    [CRASH_STACK] = {": a stack overflow", "endless recursion, or a huge local array"},
    [CRASH_DIVISION] = {": a division by zero", "x / 0 or x % 0 in integers"},
    [CRASH_ABORT] = {": an abort", "a failed assert, an uncaught exception, or a damaged heap"},
    [CRASH_TRAP] = {": an illegal instruction",
                    "a missing return, or other undefined behaviour that the compiler saw"},
    [CRASH_KILLED] = {": killed", "more memory than the system has"},
};

void report_heading(FILE *out, const Trial *trial, bool shrunk, const char *saved) {
    static const char *const names[] = {[VERDICT_WRONG] = "Wrong answer",
                                        [VERDICT_FINDING] = "Undefined behaviour",
                                        [VERDICT_ENDLESS] = "Endless output",
                                        [VERDICT_MEMORY] = "Too much memory"};
    const Case *const test = &trial->test;
    const uint32_t status = trial->process.status;
    if (trial->verdict == VERDICT_TIME_OUT)
        fprintf(out, "Time-out after %g s", trial->time_limit);
    else if (trial->verdict == VERDICT_CRASH)
        fprintf(out,
                status > UINT16_MAX ? "Crash with exit status 0x%" PRIX32 "%s"
                                    : "Crash with exit status %" PRIu32 "%s",
                status, crashes[trial->process.crash].name);
    else
        fputs(names[trial->verdict], out);
    char enemies[32] = "";
    if (test->mode == MODE_BISHOP)
        snprintf(enemies, sizeof enemies, ", enemies: %d", bishop_enemy_count(&test->board));
    text_line(out, " on case %d, %s (%sn = %d%s).", test->number, test->name,
              shrunk ? "shrunk to " : "", test->board.size, enemies);
    text_line(out, "The input is saved as %s.", saved);
    putc('\n', out);
}

static void show(FILE *out, const char *heading, Text text, Letters letters) {
    fprintf(out, "%s\n", heading);
    text_excerpt(out, text, EXCERPT_LINES, letters);
    if (text_starts_with(text, TEXT_UTF8_MARK) || text_starts_with(text, "\xFF\xFE"))
        fputs("The escapes at the start are a byte-order mark; write the text without one.\n", out);
}

static void quote(FILE *out, const char *before, Text token, const char *after) {
    fprintf(out, "%s'", before);
    token.length = token.length < MAX_TOKEN_SHOWN ? token.length : MAX_TOKEN_SHOWN;
    text_write(out, token, ASCII_LETTERS);
    fprintf(out, "'%s\n", after);
}

/* The size whose table the output is, or 0. */
static int size_of_table(Text output, int count) {
    int n = 1;
    while ((n - 1) * (n - 1) < count)
        n++;
    KnightTable table;
    if ((n - 1) * (n - 1) != count || n > 2 * KNIGHT_JUDGE_MAX_SIZE ||
        !knight_table(knight_corner_trip(n), (Workers){0}, (Observer){0}, &table))
        return 0;
    bool same = true;
    for (int i = 0; i < count; i++) {
        const int leaps = leap_count_at(&table.counts, 1 + i / (n - 1), 1 + i % (n - 1));
        same = same && strtol(text_take_word(&output).bytes, NULL, 10) == leaps;
    }
    knight_table_free(&table);
    return same ? n : 0;
}

/* The given table, in which each wrong value has the right one after it. */
static void mark_table(FILE *out, Text right, Text given, int side) {
    enum { MOST = KNIGHT_JUDGE_MAX_SIZE - 1, DIGITS = 11 };
    char cells[MOST][MOST][2 * DIGITS];
    int widths[MOST] = {0};
    for (int i = 0; i < side * side; i++) {
        const Text wanted = text_take_word(&right), token = text_take_word(&given);
        char *const cell = cells[i / side][i % side];
        snprintf(cell, sizeof **cells, text_same(wanted, token) ? "%.*s" : "%.*s[%.*s]",
                 min_int((int)token.length, DIGITS), token.bytes, (int)wanted.length, wanted.bytes);
        widths[i % side] = max_int(widths[i % side], max_int((int)strlen(cell), 2));
    }
    fputs("Your table, with the right value in [ ] after each wrong one:\n\na\\b", out);
    for (int col = 0; col < side; col++)
        fprintf(out, " %*d", widths[col], col + 1);
    for (int row = 0; row < side; row++) {
        fprintf(out, "\n%3d", row + 1);
        for (int col = 0; col < side; col++)
            fprintf(out, " %*s", widths[col], cells[row][col]);
    }
    fputs("\n\n", out);
}

static void explain_values(FILE *out, const Trial *trial, const Comparison *found) {
    const int n = trial->test.board.size;
    fprintf(out, "%d of %d values %s wrong.\n", found->wrong_count, found->right_count,
            found->wrong_count == 1 ? "is" : "are");
    if (n <= KNIGHT_JUDGE_MAX_SIZE)
        mark_table(out, trial->right, trial->output, n - 1);

    const Leap leap = {1 + found->first_wrong / (n - 1), 1 + found->first_wrong % (n - 1)};
    const Text token = found->wrong_token;
    fprintf(out,
            "The first wrong pair is (a,b) = (%d,%d): your answer is %.*s, the right one %d.\n",
            leap.a, leap.b, min_int((int)token.length, MAX_TOKEN_SHOWN), token.bytes,
            leap_count_at(&trial->test.table.counts, leap.a, leap.b));
    KnightPath path;
    if (knight_path(trial->test.table.trip, leap, &path)) {
        putc('\n', out);
        format_explain.path(out, &path);
        knight_path_free(&path);
    }
}

static void explain_table(FILE *out, const Trial *trial, const Comparison *found) {
    if (found->no_integer.length > 0) {
        quote(out, "", found->no_integer, " is no integer. A judge takes the values alone.");
    } else if (found->given_count != found->right_count) {
        fprintf(out, "Your output has %d value%s, where n = %d needs %d.\n", found->given_count,
                plural(found->given_count), trial->test.board.size, found->right_count);
        const int size = size_of_table(trial->output, found->given_count);
        if (size > 0)
            fprintf(out, "It is the table for n = %d. Does your program read n?\n", size);
    } else {
        explain_values(out, trial, found);
        return;
    }
    show(out, "Your output starts:", trial->output, ASCII_LETTERS);
}

static void explain_wrong(FILE *out, const Trial *trial) {
    const Comparison found = trial_compare(trial->right, trial->output);
    if (trial->checked)
        fputs("Only the build with sanitizers fails. Look for a variable without a first value.\n",
              out);
    if (found.given_count == 0)
        fputs("Your program gave no output at all. Is the solution in a function that nothing\n"
              "calls? Or does it use local files, in place of standard input and output?\n",
              out);
    else if (found.wrong_count == 0 && found.surplus.length > 0)
        quote(out, "The answer is right, but ", found.surplus, " follows its last value.");

    if (trial->test.mode == MODE_BISHOP)
        show(out, "Your answer:", trial->output, ASCII_LETTERS);
    else if (found.given_count > 0)
        explain_table(out, trial, &found);
}

static void explain_time_out(FILE *out, const Case *test) {
    const int enemies = bishop_enemy_count(&test->board);
    uint64_t orders = 1;
    for (int i = 2; i <= min_int(enemies, MAX_FACTORIAL); i++)
        orders *= (uint64_t)i;
    if (enemies >= MANY_ENEMIES && bishop_unreachable(&test->board)->count == 0)
        fprintf(out,
                "%d enemies have %s%" PRIu64 " orders. Prune an order once it cannot beat the\n"
                "best so far, or keep a table over (subset captured, last enemy).\n",
                enemies, enemies > MAX_FACTORIAL ? "over " : "", orders);
    else
        fputs("Look for a loop that never ends, or a search that meets a square twice.\n", out);
    fputs("If your solution is only slow, raise the limit with --timeout SECONDS.\n", out);
}

void report_finding(FILE *out, const Trial *trial, SourceNames source) {
    const Text finding = trial_finding(trial);
    if (finding.length == 0) {
        fputs("A check stopped the program: at an index out of bounds, an overflow, a division by\n"
              "zero or a missing return. Without sanitizer libraries, it cannot name the line.\n",
              out);
        return;
    }
    /* The first place in the user's file: a stack trace starts inside the library. */
    for (Text rest = finding; *source.copy != '\0' && text_find(rest, source.copy) < rest.length;) {
        const size_t at = text_find(rest, source.copy);
        const bool whole_name = at == 0 || strchr(" \n/\\", rest.bytes[at - 1]) != NULL;
        rest = text_after(rest, at + strlen(source.copy));
        if (whole_name && rest.bytes[0] == ':' && isdigit((unsigned char)rest.bytes[1])) {
            text_line(out, "Look at %s:%ld.", source.given, strtol(&rest.bytes[1], NULL, 10));
            break;
        }
    }
    Text rest = finding;
    const Text line = text_take_line(&rest),
               check = text_after(line, text_find(line, "Assertion '"));
    if (check.length > 0) /* what comes before it is a template's long name */
        show(out, "A bounds check of the C++ library reports:", check, ANY_LETTERS);
    else
        show(out, "The sanitizer reports:", finding, ANY_LETTERS);
}

void report_cause(FILE *out, const Trial *trial, SourceNames source) {
    const Verdict verdict = trial->verdict;
    if (verdict == VERDICT_FINDING) {
        report_finding(out, trial, source);
        fputs("The judge may accept such code by luck, or reject it for any reason.\n", out);
    } else if (trial->errors.length > 0) {
        show(out, "Your standard error:", trial->errors, ANY_LETTERS);
    }
    if (verdict == VERDICT_WRONG)
        explain_wrong(out, trial);
    if (verdict == VERDICT_TIME_OUT)
        explain_time_out(out, &trial->test);
    if (verdict == VERDICT_ENDLESS)
        show(out, "Your output starts:", trial->output, ASCII_LETTERS);
    if (verdict == VERDICT_MEMORY)
        fprintf(out, "It was stopped past %d MB. Does a search mark the squares it has queued?\n",
                TRIAL_MAX_MEGABYTES);
    if (verdict == VERDICT_CRASH)
        fprintf(out, "Usual causes: %s.\n", crashes[trial->process.crash].causes);
    if (verdict == VERDICT_CRASH && trial->test.number == 1)
        fputs("This is the very first case, so check that the command works at all.\n", out);

    if (trial->test.mode == MODE_BISHOP && trial->state == RUN_ENDED &&
        verdict != VERDICT_TIME_OUT) {
        show(out, "Right answer:", trial->right, ASCII_LETTERS);
        putc('\n', out);
        format_explain.route(out, &trial->test.board, &trial->test.route);
    }
}

static bool needs_quotes(const char *word) {
    bool needs = *word == '\0';
    for (const unsigned char *c = (const unsigned char *)word; *c != '\0'; c++)
        needs = needs || !(isalnum(*c) || *c >= 0x80 || strchr(platform_host->plain_signs, *c));
    return needs;
}

static void write_word(FILE *out, const char *word) {
    fputs(needs_quotes(word) ? " '" : " ", out);
    for (const char *rest = word;; rest++) {
        const size_t length = strcspn(rest, "'");
        text_write(out, (Text){rest, length}, ANY_LETTERS);
        rest += length;
        if (*rest == '\0')
            break;
        fputs(platform_host->inner_quote, out);
    }
    fputs(needs_quotes(word) ? "'" : "", out);
}

void report_replay(FILE *out, const StressPlan *plan, const char *saved) {
    fputs("\nReplay:", out);
    write_word(out, needs_quotes(plan->self) ? "solver" : plan->self);
    fputs(" stress --input", out);
    write_word(out, saved);
    if (plan->timeout > 0)
        fprintf(out, " --timeout %g", plan->timeout);
    fputs(plan->mode == MODE_KNIGHT ? " knight" : " bishop", out);
    for (const char *const *word = plan->command; *word != NULL; word++)
        write_word(out, *word);
    putc('\n', out);
}
