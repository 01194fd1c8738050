#include "support/reports.h"

#include <ctype.h>

#include "base/text.h"

static bool is_in_number(const char *edge, int step) {
    const char *const beside = edge + step;
    return isdigit(*edge) && (isdigit(*beside) || (*beside == '.' && isdigit(beside[step])));
}

/* Where the first match of a part ends, from `at` on; or NULL. */
static const char *find_part(const char *line, const char *at, const char *part) {
    if (*part == '^')
        return text_starts_with(text_of(line), part + 1) ? line + strlen(part + 1) : NULL;
    for (at = strstr(at, part); at != NULL; at = strstr(at + 1, part)) {
        const char *const end = at + strlen(part);
        if (!is_in_number(at, -1) && !is_in_number(end - 1, 1))
            return end;
    }
    return NULL;
}

static bool has_parts(Text text, const char *const *parts) {
    const Phrase padded = phrase("  %.*s", (int)text.length, text.bytes);
    const char *const line = &padded.text[2], *at = line;
    for (; at != NULL && *parts != NULL; parts++)
        at = find_part(line, at, *parts);
    return at != NULL;
}

void check_line(const char *text, bool only_first, const char *const *parts) {
    Text rest = text_of(text);
    do {
        if (has_parts(text_take_line(&rest), parts))
            return;
    } while (rest.length > 0 && !only_first);
    for (; *parts != NULL; parts++)
        print_error("[%s] ", *parts);
    fail_msg("is not in %s line of \"%.2000s\"", only_first ? "the first" : "a", text);
}

static void assert_count(Outcome got, int cases) {
    assert_says(got, 0, "");
    assert_int_equal(strtol(&got.out[strcspn(got.out, "0123456789")], NULL, 10), cases);
}

void assert_passed(Outcome got, int cases) {
    assert_count(got, cases);
    assert_lacks(phrase("%.*s", (int)strcspn(got.out, "\n"), got.out).text, " but ");
}

void assert_doubted(Outcome got, int cases, const char *doubt) {
    assert_count(got, cases);
    assert_first_line(got.out, " but ", doubt);
}

void assert_failed(Outcome got, Verdict verdict, int number) {
    const char *const name = verdict_name(verdict);
    assert_says(got, 1, "");
    assert_first_line(got.out, phrase("^%c%s", toupper(name[0]), &name[1]).text,
                      phrase("case %d", number).text);
}

void assert_points_at(Outcome got, const char *place) {
    assert_line(got.out, "^Look", phrase("%s%s", place[0] == '/' ? "" : " ", place).text);
}

Outcome run_suggested(Outcome got) {
    const char *command = "";
    for (const char *at = got.out; (at = strstr(at, " solver stress ")) != NULL; at++)
        command = at;
    assert_string_not_equal(command, "");
    return shell("%s", phrase("%.*s", (int)strcspn(command, "\n"), command).text);
}
