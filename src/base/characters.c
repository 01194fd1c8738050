#include "base/characters.h"

#include "base.h"

#define CTRL_Z 0x1A

typedef struct {
    Char first, last;
} CharRange;

static bool in_ranges(Char c, const CharRange *ranges, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (c >= ranges[i].first && c <= ranges[i].last)
            return true;
    }
    return false;
}

/* Reads the next byte if it is in first..last; otherwise leaves it and gives EOF. */
static inline int take_byte(CharReader *reader, int first, int last) {
    const int byte = getc(reader->file);
    if (byte >= first && byte <= last)
        return byte;
    (void)ungetc(byte, reader->file);
    return EOF;
}

/* The bytes in a UTF-8 character that starts with this one. */
static size_t utf8_length(int lead) {
    if (lead < 0xC2 || lead > 0xF4)
        return 1;
    return lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

Char char_decode(const unsigned char *bytes, size_t count, size_t *length) {
    static const Char least[] = {0, 0x80, 0x80, 0x800, 0x10000}; /* less has a shorter form */
    const size_t wanted = utf8_length(bytes[0]);
    Char c = bytes[0] & (0x7F >> wanted);
    size_t found = 1;
    for (; found < wanted && found < count && (bytes[found] & 0xC0) == 0x80; found++)
        c = c << 6 | (bytes[found] & 0x3F);
    const bool valid = found == wanted && c >= least[wanted] && c < CHAR_BAD_BYTE;
    *length = valid ? wanted : 1;
    if (valid)
        return c;
    return bytes[0] < 0x80 ? bytes[0] : CHAR_BAD_BYTE + bytes[0];
}

/* Finishes a character whose first byte is not ASCII. */
static Char decode_utf8(CharReader *reader, int lead) {
    if (lead >= 0xFE && take_byte(reader, lead ^ 1, lead ^ 1) != EOF) {
        reader->encoding = lead == 0xFF ? ENCODING_UTF16LE : ENCODING_UTF16BE;
        return BYTE_ORDER_MARK;
    }
    unsigned char bytes[4] = {(unsigned char)lead};
    size_t length = utf8_length(lead);
    for (size_t i = 1; i < length; i++)
        bytes[i] = (unsigned char)take_byte(reader, 0x80, 0xBF); /* EOF continues nothing */
    return char_decode(bytes, length, &length);
}

/* Surrogates come one by one: only a title can hold them, and a title is skipped. */
static Char decode_utf16(CharReader *reader, int first) {
    const int second = getc(reader->file);
    if (second == EOF)
        return first == CTRL_Z ? CTRL_Z : CHAR_BAD_BYTE + first;
    /* A joined file may bring another encoding's mark. */
    if (first == 0xEF && second == 0xBB && take_byte(reader, 0xBF, 0xBF) != EOF) {
        reader->encoding = ENCODING_UTF8;
        return BYTE_ORDER_MARK;
    }
    if (first >= 0xFE && second == (first ^ 1))
        reader->encoding = first == 0xFF ? ENCODING_UTF16LE : ENCODING_UTF16BE;
    return reader->encoding == ENCODING_UTF16LE ? second << 8 | first : first << 8 | second;
}

static Char decode(CharReader *reader) {
    const int byte = getc(reader->file);
    if (byte == EOF)
        return CHAR_END;
    if (reader->encoding != ENCODING_UTF8)
        return decode_utf16(reader, byte);
    return byte < 0x80 ? byte : decode_utf8(reader, byte);
}

static bool is_line_end(Char c) {
    return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

static bool is_space(Char c) {
    static const CharRange spaces[] = {
        {'\t', '\t'},
        {'\v', '\f'},
        {0xA0, 0xA0},
        {0x1680, 0x1680},
        {0x2000, 0x200F},
        {0x202A, 0x202F},
        {0x205F, 0x2060},
        {0x3000, 0x3000},
        {CHAR_BAD_BYTE + 0xA0, CHAR_BAD_BYTE + 0xA0}, /* no-break space in Windows code pages */
    };
    return in_ranges(c, spaces, LENGTH(spaces));
}

Char characters_next(CharReader *reader) {
    const Char before = reader->last;
    if (before == CHAR_END)
        return CHAR_END;
    const Char c = reader->last = decode(reader);
    if (before == '\r' && c == '\n')
        return ' ';
    if (is_line_end(before))
        reader->lines_past++;
    if (c >= ' ' && c < 0x7F)
        return c;
    if (is_line_end(c) || c == BYTE_ORDER_MARK || c == CTRL_Z)
        return '\n';
    return is_space(c) ? ' ' : c;
}

int characters_skip_zeros(CharReader *reader, int most) {
    if (reader->encoding != ENCODING_UTF8 || reader->last != ' ')
        return 0;
    int count = 0;
    for (; count < most && take_byte(reader, '0', '0') != EOF; count++) {
        if (take_byte(reader, ' ', ' ') == EOF) {
            reader->last = '0';
            break;
        }
    }
    return count;
}

bool char_is_control(Char c) {
    return (c >= 0 && c < ' ') || (c >= 0x7F && c < 0xA0);
}

bool char_is_visible(Char c) {
    /* Soft hyphens, direction marks, fillers, surrogates, tags and bad bytes. */
    static const CharRange unseen[] = {{0xAD, 0xAD},     {0x61C, 0x61C},   {0x115F, 0x1160},
                                       {0x2060, 0x206F}, {0x3164, 0x3164}, {0xD800, 0xDFFF},
                                       {0xFEFF, 0xFEFF}, {0xFFF0, 0xFFFC}, {0xE0000, INT32_MAX}};
    return c == '\t' || !(char_is_control(c) || is_line_end(c) || is_space(c) ||
                          in_ranges(c, unseen, LENGTH(unseen)));
}

int char_width(Char c) {
    /* Accents, and the parts of a Korean or Japanese letter in the names that a Mac saves. */
    static const CharRange joined[] = {{0x300, 0x36F}, {0x1161, 0x11FF}, {0x3099, 0x309A}};
    /* Korean, Chinese, Japanese and emoji. */
    static const CharRange wide[] = {{0x1100, 0x115F},  {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},
                                     {0xF900, 0xFAFF},  {0xFF01, 0xFF60}, {0x1F300, 0x1FAFF},
                                     {0x20000, 0x3FFFF}};
    if (in_ranges(c, joined, LENGTH(joined)))
        return 0;
    return in_ranges(c, wide, LENGTH(wide)) ? 2 : 1;
}

/* ISO C has no Unicode tables. What matters is that a number, in whatever digits and with whatever
 * sign, is not taken for a title and skipped. So a letter is whatever is no digit and no symbol. */
bool char_is_letter(Char c) {
    /* clang-format off */
    static const Char zeros[] = { /* of the scripts that have ten digits of their own */
        0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6,
        0xE50, 0xED0, 0xF20, 0x1040, 0x17E0, 0x1810};
    static const CharRange symbols[] = {
        {CHAR_END, '@'}, {'[', '`'}, {'{', 0xBF}, {0xD7, 0xD7}, {0xF7, 0xF7},    /* Latin */
        {0x2C2, 0x36F}, {0x66A, 0x66D}, {0xF2A, 0xF33}, {0x1369, 0x137C},        /* marks, numerals */
        {0x2000, 0x2BFF}, {0x2E00, 0x3040}, {0x3200, 0x33FF}, {0xFE00, 0xFE6F},  /* punctuation */
        {0xFF00, 0xFF20}, {0xFF3B, 0xFF40}, {0xFF5B, 0xFF65}, {0xFFE0, 0xFFFF},  /* full width */
        {0x1D000, 0x1DFFF}, {0x1F000, 0x1FFFF}, {0xD835, 0xD83E},  /* maths, emoji; as surrogates */
        {0xE000, 0xF8FF}, {0x40000, CHAR_BAD_BYTE + 0xAF}};  /* private; a code page's symbols */
    /* clang-format on */
    for (size_t i = 0; i < LENGTH(zeros); i++) {
        if (c >= zeros[i] && c <= zeros[i] + 9)
            return false;
    }
    return !in_ranges(c, symbols, LENGTH(symbols));
}
