#include "stress/compile/java_names.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

/* Passes over spaces, comments, and text in quotes. */
static const char *skip_filler(const char *at) {
    for (;;) {
        if (isspace((unsigned char)*at)) {
            at++;
        } else if (strncmp(at, "//", 2) == 0) {
            at += strcspn(at, "\r\n");
        } else if (strncmp(at, "/*", 2) == 0 && strstr(at + 2, "*/") != NULL) {
            at = strstr(at + 2, "*/") + 2;
        } else if (*at == '"' || *at == '\'') {
            const char *const quote = at;
            const size_t length = strncmp(at, "\"\"\"", 3) == 0 ? 3 : 1; /* 3 for a text block */
            for (at += length; *at != '\0' && strncmp(at, quote, length) != 0;)
                at += *at == '\\' && at[1] != '\0' ? 2 : 1;
            at += *at != '\0' ? length : 0;
        } else {
            return at;
        }
    }
}

/* Takes a name with its dots, or else one sign. Empty at the end. */
static Phrase take_word(const char **rest) {
    const char *const start = skip_filler(*rest), *end = start;
    while (isalnum((unsigned char)*end) || (unsigned char)*end >= 0x80 ||
           (*end != '\0' && strchr("_$.", *end) != NULL))
        end++;
    *rest = end == start && *end != '\0' ? end + 1 : end;
    return phrase("%.*s", (int)(*rest - start), start);
}

static bool is(Phrase word, const char *text) {
    return strcmp(word.text, text) == 0;
}

/* Of several classes with a main, a judge runs Main, or else the public one. */
static bool is_preferred(Phrase name, Phrase so_far, Phrase public_class) {
    return is(so_far, "") || is(name, "Main") ||
           (is(name, public_class.text) && !is(so_far, "Main"));
}

JavaNames java_names(const char *source) {
    JavaNames names = {.file_class = {"Main"}};
    Phrase package = {0}, current = {0}, chosen = {0}, before = {0};
    bool is_public = false;
    int depth = 0;
    for (Phrase word = take_word(&source); !is(word, "");
         before = word, word = take_word(&source)) {
        if (is(word, "{"))
            depth++;
        if (is(word, "}"))
            depth--;
        const bool is_main = is(before, "void") && is(word, "main");
        if (is_main && depth == 0) /* from Java 25 on, the file itself is then the class */
            return (JavaNames){.file_class = {"Main"}, .main_class = {"Main"}};
        if (is_main && depth == 1 && is_preferred(current, chosen, names.file_class))
            chosen = current;
        if (depth > 0)
            continue;
        if (is(before, "package"))
            package = word;
        is_public = is_public || is(word, "public");
        if (text_lists("class interface enum record", text_of(before.text))) {
            current = word;
            if (is_public)
                names.file_class = word;
            is_public = false;
        }
    }
    names.main_class = phrase("%s%s%s", package.text, is(package, "") ? "" : ".",
                              is(chosen, "") ? "Main" : chosen.text);
    return names;
}
