#include "testset/compare.h"

#include <ctype.h>
#include <string.h>

/* Reads a token of any length, and keeps its start. */
static Token read_token(FILE *file) {
    Token token = {0};
    int byte = getc(file);
    while (isspace(byte))
        byte = getc(file);
    for (; byte != EOF && !isspace(byte); byte = getc(file)) {
        if (token.length < TOKEN_MAX_KEPT)
            token.bytes[token.length++] = (char)byte;
    }
    return token;
}

bool compare_answers(FILE *right, FILE *given, Difference *difference) {
    for (int index = 0;; index++) {
        difference->index = index;
        difference->right = read_token(right);
        difference->given = read_token(given);
        const size_t length = difference->right.length;
        if (difference->given.length != length ||
            memcmp(difference->given.bytes, difference->right.bytes, length) != 0)
            return false;
        if (length == 0)
            return true;
    }
}

bool token_is_integer(const Token *token) {
    const size_t sign = token->bytes[0] == '-' ? 1 : 0;
    const size_t digits = strspn(&token->bytes[sign], "0123456789");
    return digits > 0 && sign + digits == token->length;
}
