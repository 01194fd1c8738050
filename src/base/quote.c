#include "base/quote.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/text.h"
#include "platform.h"

static bool needs_quotes(const char *word) {
    bool needs = *word == '\0';
    for (const unsigned char *c = (const unsigned char *)word; *c != '\0'; c++)
        needs = needs || !(isalnum(*c) || *c >= 0x80 || strchr(PLATFORM_PLAIN_SIGNS, *c));
    return needs;
}

/* `start` is ours, and needs no quotes. */
static void write_quoted(FILE *out, const char *start, const char *word) {
    const char *const quote = needs_quotes(word) ? "'" : "";
    fprintf(out, " %s%s", quote, start);
    Text rest = text_of(word);
    while (text_has(rest, "'")) {
        text_write(out, text_take_until(&rest, "'"), ANY_LETTERS);
        fputs(PLATFORM_INNER_QUOTE, out);
    }
    text_write(out, rest, ANY_LETTERS);
    fputs(quote, out);
}

void quote_word(FILE *out, const char *word) {
    write_quoted(out, "", word);
}

void quote_path(FILE *out, const char *path) {
    const bool looks_like_option = path[0] == '-' && path[1] != '\0';
    write_quoted(out, looks_like_option ? "./" : "", path);
}

void quote_own_name(FILE *out, const char *name) {
    quote_word(out, needs_quotes(name) ? "solver" : name);
}
