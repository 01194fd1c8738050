/* The parts of a path. */
#include "base/endings.h"
#include "base/files.h"
#include "base/text.h"
#include "support/testing.h"

TEST(a_long_path_keeps_its_end_and_whole_letters) {
    char path[FILES_SHORT_PATH_BYTES + 2] = "";
    memset(path, 'a', FILES_SHORT_PATH_BYTES);
    assert_string_equal(files_short_path(path).text, path);
    path[FILES_SHORT_PATH_BYTES] = 'z';
    assert_string_equal(files_short_path(path).text, phrase("...%s", &path[4]).text);
    const char korean_letter[] = {'\xEB', '\xB0', '\xB1'};
    memcpy(&path[3], korean_letter, sizeof korean_letter);
    assert_string_equal(files_short_path(path).text, phrase("...%s", &path[6]).text);
}

TEST(an_ending_is_in_the_last_part_and_has_small_letters) {
    const char *const cases[][2] = {
        {"data/A.IN", ".in"}, {"a.b.c", ".c"}, {"a.b/c", ""}, {"..", ""}, {"a.b\\c", ".b\\c"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(ending_of(cases[i][0]).text, cases[i][1]);
}

int main(void) {
    return run_suite(NULL, NULL);
}
