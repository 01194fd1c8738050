#include "base.h"
#include "base/characters.h"
#include "bishop.h"
#include "grid.h"
#include "input/cases.h"
#include "input/fields.h"
#include "support/testing.h"

typedef struct {
    char bytes[8192];
    size_t length;
} File;

static void put_byte(File *file, unsigned byte) {
    assert_true(file->length < sizeof file->bytes);
    file->bytes[file->length++] = (char)byte;
}

/* Appends code points below 0x10000. */
static void put(File *file, Encoding encoding, const wchar_t *text) {
    for (; *text != 0; text++) {
        const unsigned c = (unsigned)*text;
        if (encoding != ENCODING_UTF8) {
            put_byte(file, encoding == ENCODING_UTF16LE ? c : c >> 8);
            put_byte(file, encoding == ENCODING_UTF16LE ? c >> 8 : c);
            continue;
        }
        const int more = (c >= 0x80) + (c >= 0x800);
        put_byte(file, (const unsigned[]){0, 0xC0, 0xE0}[more] | c >> 6 * more);
        for (int i = more - 1; i >= 0; i--)
            put_byte(file, 0x80 | (c >> 6 * i & 0x3F));
    }
}

#define PICK(random, choices) (choices)[random_below(random, COUNT(choices))]

/* Appends one board in a random mix of the ways in which people save it. */
static void put_board(File *file, Random *random, bool first, bool last) {
    static const wchar_t *const line_ends[] = {L"\n", L"\r\n", L"\r", L"\r\r\n", L"\u2028"};
    static const wchar_t *const gaps[] = {L" ", L"\t", L"  ",  L"\u00A0", L"\u3000",
                                          L",", L";",  L" , ", L""};
    static const wchar_t *const tails[] = {L"", L" ", L",,,", L"\n\n", L"\n;;;;", L"\u200B"};
    static const wchar_t *const titles[] = {L"", L"# 5\n", L"\uC608\uC81C 1\r\n", L"A\n\"b, 7\"\n"};
    const Encoding encoding = (Encoding)random_below(random, 3);
    const wchar_t *const line_end = PICK(random, line_ends);
    const wchar_t *const gap = PICK(random, gaps);
    const wchar_t *const indent = random_below(random, 4) == 0 ? L" ," : L"";
    const bool one_line = first && *gap != 0 && random_below(random, 5) == 0;
    const bool quoted = *gap == ',' && random_below(random, 2) == 0;

    if (!first || encoding != ENCODING_UTF8 || random_below(random, 2) == 0)
        put(file, encoding, L"\uFEFF");
    put(file, encoding, first ? PICK(random, titles) : L"");
    put(file, encoding, indent);
    put(file, encoding, L"3");
    for (int cell = 0; cell < 9; cell++) {
        if (cell % 3 == 0 && !one_line) {
            put(file, encoding, PICK(random, tails));
            put(file, encoding, line_end);
            put(file, encoding, indent);
        } else {
            put(file, encoding, gap);
        }
        const wchar_t digit = L"001100020"[cell];
        put(file, encoding, quoted ? (wchar_t[]){'"', digit, '"', 0} : (wchar_t[]){digit, 0});
    }
    put(file, encoding, random_below(random, 2) == 0 ? line_end : L"");
    put(file, last ? ENCODING_UTF8 : encoding, random_below(random, 4) == 0 ? L"\x1A" : L"");
}

TEST(every_mix_of_saved_forms_gives_the_same_boards) {
    for (uint64_t seed = 0; seed < 5000; seed++) {
        Random random = {seed};
        File file = {0};
        const int boards = 1 + random_below(&random, 3);
        for (int i = 0; i < boards; i++)
            put_board(&file, &random, i == 0, i == boards - 1);

        FILE *const stream = fmemopen(file.bytes, file.length, "rb");
        Reader input;
        BishopBoard board;
        fields_init(&input, stream, false);
        for (int i = 0; i < boards; i++) {
            if (!cases_read_bishop(&input, &board))
                fail_msg("seed %d: %s", (int)seed, input.fault.text);
            assert_int_equal(board.size, 3);
            assert_true(grid_same(board.bishop, (Square){2, 1}));
            assert_int_equal(board.on_colour[0].count, 1);
            assert_int_equal(board.on_colour[1].count, 1);
            assert_true(grid_same(board.on_colour[0].squares[0], (Square){0, 2}));
            assert_true(grid_same(board.on_colour[1].squares[0], (Square){1, 0}));
        }
        assert_false(cases_read_bishop(&input, &board));
        assert_false(input.failed);
        fclose(stream);
    }
}

/* Reads cases to the end, and gives "LINE: CAUSE" for a fault, or else the latest size. */
static const char *outcome(const char *text, bool knight, bool strict) {
    static char result[2000];
    FILE *const stream = fmemopen((void *)text, strlen(text), "rb");
    Reader input;
    BishopBoard board = {0};
    bool more = true;
    fields_init(&input, stream, strict);
    while (more)
        more = knight ? cases_read_knight(&input, (SizeRange){strict ? 5 : 1, 25}, &board.size)
                      : cases_read_bishop(&input, &board);
    fclose(stream);
    if (input.failed)
        snprintf(result, sizeof result, "%d: %s", (int)input.fault_line, input.fault.text);
    else
        snprintf(result, sizeof result, "size %d", board.size);
    return result;
}

TEST(titles_start_with_a_letter_of_any_script) {
    const char *const titles[] = {
        "Input 1\n6",
        "#7\n6",
        "\xC3\x9C 1\n6",
        "\xD0\x94\n6",
        "\xE4\xBE\x8B\n6",
        "\xE0\xA4\x95\n6",
        "\xBF\xB9\xC1\xA6\n6" /* CP949 */,
        "\xDC 1\n6" /* Latin-1 */,
    };
    for (int i = 0; i < COUNT(titles); i++)
        assert_string_equal(outcome(titles[i], true, false), "size 6");
}

TEST(a_number_in_other_signs_is_no_title) {
    assert_string_equal(outcome("\xEF\xBC\x95\n6", true, false), "1: unexpected character U+FF15");
    assert_string_equal(outcome("\xD9\xA5\n6", true, false), "1: unexpected character U+0665");
    assert_string_equal(outcome("\xE0\xA5\xAB\n6", true, false), "1: unexpected character U+096B");
    assert_string_equal(outcome("\xE2\x88\x92 5\n6", true, false),
                        "1: unexpected character U+2212");
}

TEST(knight_faults_name_line_and_cause) {
    const char *const cases[][2] = {
        {"5\r\n\r\n5 6\r\n", "3: expected the size alone on its line, found '6' after it"},
        {"5\r\r26", "3: size 26 is past the limit of 25"},
        {"1,000\n", "1: expected the size alone"},
        {"05\n", "1: expected the size (a positive integer with no leading zero), found '05'"},
        {"5\nsix\n", "2: expected the end of the input or the next size"},
        {"5\n\xEC\x98\x88\n", "2: unexpected character U+C608; a title may only stand before"},
        {"title\n", "2: expected the size, found the end of the input"},
        {"5\x1B[0m\n", "1: unexpected control character 0x1B"},
        {"ELF\x02\n5\n", "1: unexpected control character 0x02"},
        {"5\xC0\xA0\n", "1: unexpected byte 0xC0"},
        {"\"5\n", "1: a quote is not closed"},
        {"\"5\"5\n", "1: unexpected character '5'"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(outcome(cases[i][0], true, false), cases[i][1]);
}

TEST(strict_input_names_its_first_violation) {
    const char *const cases[][2] = {
        {"2\n2 0\n0 1\n", "size 2"},
        {"2\r\n2 0\r\n0 1\r\n", "1: carriage return"},
        {"\xEF\xBB\xBF"
         "2\n2 0\n0 1\n",
         "1: byte-order mark"},
        {"title\n2\n2 0\n0 1\n", "1: character 't'"},
        {"2\n2\t0\n0 1\n", "2: tab"},
        {"2\n2,0\n0 1\n", "2: character ','"},
        {"2\n2  0\n0 1 \n", "2: more than one space"},
        {"2\n2 0\n0 1 \n", "3: space at the end"},
        {"2\n 2 0\n0 1\n", "2: space at the start"},
        {"2\n\n2 0\n0 1\n", "2: blank line"},
        {"2\n2 0\n0 1\n\n", "4: blank line"},
        {"2\n2 0\n0 1", "3: no newline"},
        {"2\n2 0\n0 1\n\x1A", "4: control character 0x1A"},
        {"2\n20\n01\n", "2: expected 0, 1 or 2 at square 0,0, found '20'"},
        {"2 2 0 0 1\n", "1: expected the size alone"},
        {"1\n2\n1\n2\n", "3: expected the end of the input after one case"},
        {"101\n", "1: size 101 is past the judge's limit of 100"},
        {"4\n2 1 1 1\n1 1 1 1\n1 1 1 0\n0 0 0 0\n", "size 4"},
        {"4\n2 1 1 1\n1 1 1 1\n1 1 1 1\n0 0 0 0\n",
         "4: the enemy at 2,3 is past the judge's limit"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_contains(outcome(cases[i][0], false, true), cases[i][1]);
    assert_string_equal(outcome("5\n", true, true), "size 5");
    assert_string_equal(outcome("4\n", true, true), "1: size 4 is below the judge's minimum of 5");
    assert_contains(outcome("5\n6\n", true, true), "2: expected the end of the input");
}

TEST(no_byte_past_a_case_is_read) {
    char text[] = "1\r2\r\n1\n2\n1\n";
    FILE *const stream = fmemopen(text, strlen(text), "rb");
    Reader input;
    BishopBoard board;
    fields_init(&input, stream, false);
    assert_true(cases_read_bishop(&input, &board));
    assert_int_equal(ftell(stream), 4);
    assert_true(cases_read_bishop(&input, &board));
    assert_int_equal(ftell(stream), 9);
    fclose(stream);
}

int main(void) {
    return run_suite(NULL, NULL);
}
