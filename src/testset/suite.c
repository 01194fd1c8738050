#include "testset/suite.h"

#include "base.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"
#include "platform.h"
#include "puzzle/case.h"
#include "testset/series.h"

typedef struct {
    Mode mode;
    const char *folder;
    FILE *err;
    int written; /* files so far */
} Suite;

/* All files that exist are compared before any is written. */
typedef enum { COMPARE_EXISTING, WRITE_MISSING } Visit;

/* A file gets its name only when it is whole, so that an interruption leaves nothing in the way of
 * the next try. */
static bool visit_file(Suite *suite, Visit visit, const Case *test, const char *ending,
                       CaseWriter *write) {
    const Phrase name = phrase("%s%s", test->name.text, ending);
    const Path path = files_join(suite->folder, name.text);
    const Path part = files_join(suite->folder, phrase("%s.part", name.text).text);
    const bool exists = platform_file_kind(path.text) != FILE_MISSING;
    if (visit != (exists ? COMPARE_EXISTING : WRITE_MISSING))
        return true;
    bool fine = case_save(part.text, write, test, suite->err);
    if (fine && exists && !files_are_same(path.text, part.text)) {
        MESSAGE(suite->err, "%s: exists with other content, so we wrote nothing", path.text);
        fine = false;
    }
    if (fine && !exists) {
        fine = platform_rename(part.text, path.text) || files_fail(suite->err, path.text, "create");
        suite->written++;
    }
    platform_remove(part.text);
    return fine;
}

static bool visit_suite(Suite *suite, Visit visit) {
    const int count = series_designed_count(suite->mode);
    bool fine = true;
    for (int number = 1; fine && number <= count; number++) {
        Case test;
        series_make(suite->mode, number, 0, &test);
        fine = case_solve(&test, (Observer){0});
        if (!fine)
            MESSAGE(suite->err, "out of memory");
        fine = fine && visit_file(suite, visit, &test, ".in", case_write_input) &&
               visit_file(suite, visit, &test, ".out", case_write_answer);
        case_free(&test);
    }
    return fine;
}

static void note_written(const Suite *suite) {
    const int cases = series_designed_count(suite->mode), were_there = 2 * cases - suite->written;
    const char *const what =
        suite->mode == MODE_KNIGHT ? ": every input that the judge can give" : "";
    if (were_there == 0)
        MESSAGE(suite->err, "%s: we wrote %d cases%s", suite->folder, cases, what);
    else
        MESSAGE(suite->err,
                "%s: we wrote %d of the %d files of our %d cases; the rest were already there",
                suite->folder, suite->written, 2 * cases, cases);
}

bool suite_write(Mode mode, const char *folder, bool quiet, FILE *err) {
    if (platform_host != NULL && !folders_make(folder, err))
        return false;
    Suite suite = {.mode = mode, .folder = folder, .err = err};
    const bool is_whole =
        visit_suite(&suite, COMPARE_EXISTING) && visit_suite(&suite, WRITE_MISSING);
    if (!is_whole && platform_host == NULL && platform_file_kind(folder) == FILE_MISSING)
        MESSAGE(err, "%s: this build is plain ISO C, and cannot make a folder", folder);
    if (is_whole && !quiet)
        note_written(&suite);
    return is_whole;
}
