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

/* What we have read so far. */
typedef struct {
    const char *source, *rest;
    int depth;                 /* in braces */
    bool is_public, is_static; /* the declaration that we are in */
    bool in_interface;         /* where a method is public by itself */
    Phrase package, current_class, chosen_class;
    JavaNames names;
} Scan;

static long line_of(const Scan *scan) {
    long line = 1;
    for (const char *at = scan->source; at < scan->rest; at++) {
        if (*at == '\n')
            line++;
    }
    return line;
}

/* Before Java 25, it had to be public static void main(String[] args). */
static bool is_old_main(const Scan *scan) {
    const char *ahead = scan->rest;
    take_word(&ahead); /* the ( */
    const bool has_argument = !is(take_word(&ahead), ")");
    return has_argument && scan->is_static && (scan->is_public || scan->in_interface);
}

/* A class can have several methods named main. One of the old kind is enough. */
static void note_main(Scan *scan) {
    const bool is_first = !is(scan->chosen_class, scan->current_class.text);
    if (is_first && !is_preferred(scan->current_class, scan->chosen_class, scan->names.file_class))
        return;
    scan->chosen_class = scan->current_class;
    if (is_old_main(scan))
        scan->names.new_main_line = 0;
    else if (is_first)
        scan->names.new_main_line = line_of(scan);
}

static void note_word(Scan *scan, Phrase before, Phrase word) {
    if (is(word, "{"))
        scan->depth++;
    if (is(word, "}"))
        scan->depth--;
    if (text_lists("{ } ;", text_of(word.text)))
        scan->is_public = scan->is_static = false;
    scan->is_public = scan->is_public || is(word, "public");
    scan->is_static = scan->is_static || is(word, "static");
    if (scan->depth > 0)
        return;
    if (is(before, "package"))
        scan->package = word;
    if (text_lists("class interface enum record", text_of(before.text))) {
        scan->current_class = word;
        scan->in_interface = is(before, "interface");
        if (scan->is_public)
            scan->names.file_class = word;
    }
}

JavaNames java_names(const char *source) {
    Scan scan = {.source = source, .rest = source, .names = {.file_class = {"Main"}}};
    Phrase before = {""};
    for (Phrase word = take_word(&scan.rest); !is(word, ""); word = take_word(&scan.rest)) {
        const bool is_main = is(before, "void") && is(word, "main");
        if (is_main && scan.depth == 0) /* from Java 25 on, the file itself is then the class */
            return (JavaNames){
                .file_class = {"Main"}, .main_class = {"Main"}, .new_main_line = line_of(&scan)};
        if (is_main && scan.depth == 1)
            note_main(&scan);
        note_word(&scan, before, word);
        before = word;
    }
    scan.names.main_class = phrase("%s%s%s", scan.package.text, is(scan.package, "") ? "" : ".",
                                   is(scan.chosen_class, "") ? "Main" : scan.chosen_class.text);
    return scan.names;
}
