#include "stress/report/save.h"

#include "base/files.h"
#include "base/text.h"
#include "stress/plan/plan.h"

bool save_failure(const Case *test, const char *copy, Path *saved, FILE *err) {
    if (plan_is_replay(test, copy)) {
        *saved = files_path(text_of(test->file));
        return true;
    }
    *saved = (Path){STRESS_SAVED_NAME ".in"};
    FILE *file = platform_open(saved->text, "wbx"); /* with x, no two runs get the same name */
    for (int number = 2; file == NULL && platform_file_kind(saved->text) != FILE_MISSING;
         number++) {
        if (files_are_same(saved->text, copy))
            return true;
        snprintf(saved->text, PATH_SIZE, STRESS_SAVED_NAME "-%d.in", number);
        file = platform_open(saved->text, "wbx");
    }
    if (file != NULL) {
        case_write_input(file, test);
        if (files_close_written(file))
            return true;
        platform_remove(saved->text);
    }
    Path folder;
    if (!platform_host->make_temporary_folder(&folder))
        return files_fail(err, saved->text, "save");
    *saved = files_join(folder.text, STRESS_SAVED_NAME ".in");
    return case_save(saved->text, case_write_input, test, err);
}
