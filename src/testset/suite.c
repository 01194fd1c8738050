#include "base/files.h"
#include "testset/case.h"

/* Checks a file of the suite if it exists, or else may create it. It gets its name only when it is
 * whole, so that an interruption leaves nothing in the way of the next try. */
static bool visit_file(const char *folder, const Case *test, bool is_input, bool create,
                       FILE *err) {
    const Phrase name = phrase("%s.%s", test->name.text, is_input ? "in" : "out");
    const Path path = files_join(folder, name.text);
    const Path part = files_join(folder, phrase("%s.part", name.text).text);
    const bool exists = platform_file_kind(path.text) != FILE_MISSING;
    if (exists == create)
        return true;
    bool fine = case_save(part.text, is_input ? case_write_input : case_write_answer, test, err);
    if (fine && exists && !files_are_same(path.text, part.text)) {
        MESSAGE(err, "%s: exists with other content, so we wrote nothing", path.text);
        fine = false;
    }
    if (fine && create && !platform_rename(part.text, path.text))
        fine = files_fail(err, path.text, "create");
    platform_remove(part.text);
    return fine;
}

static bool visit_suite(Mode mode, const char *folder, bool create, FILE *err) {
    const int count = case_count_designed(mode);
    bool fine = true;
    for (int number = 1; fine && number <= count; number++) {
        Case test;
        case_make(mode, number, 0, &test);
        fine = case_solve(&test, (Observer){0});
        if (!fine)
            MESSAGE(err, "out of memory");
        fine = fine && visit_file(folder, &test, true, create, err) &&
               visit_file(folder, &test, false, create, err);
        case_free(&test);
    }
    return fine;
}

bool suite_write(Mode mode, const char *folder, bool quiet, FILE *err) {
    if (platform_host != NULL && !folders_make(folder, err))
        return false;
    const bool written =
        visit_suite(mode, folder, false, err) && visit_suite(mode, folder, true, err);
    if (!written && platform_host == NULL && platform_file_kind(folder) == FILE_MISSING)
        MESSAGE(err, "%s: this build is plain ISO C, and cannot make a folder", folder);
    if (written && !quiet)
        MESSAGE(err, "%s holds the %d cases%s", folder, case_count_designed(mode),
                mode == MODE_KNIGHT ? ": every input that the judge can give" : "");
    return written;
}
