#include "stress/search/trial.h"

#include <errno.h>
#include <stdlib.h>

#include "base.h"
#include "base/files.h"
#include "bishop.h"
#include "knight.h"
#include "platform.h"
#include "stress/plan/suggest.h"

Trial *trial_new(Runner *runner, const Case *test) {
    Trial *const trial = calloc(1, sizeof *trial);
    if (trial == NULL) {
        runner_fail(runner, phrase("out of memory"));
        return NULL;
    }
    trial->test = *test;
    trial->test.table = (KnightTable){0};
    trial->test.route = (BishopRoute){0};
    if (run_open(&trial->run, runner) &&
        runner_needs(runner,
                     case_save(run_input(&trial->run).text, case_write_input, test, runner->err)))
        return trial;
    trial_free(trial);
    return NULL;
}

bool trial_start(Trial *trial, const Program *program) {
    Runner *const runner = trial->run.runner;
    if (run_start(&trial->run, program))
        return true;
    const char *const name = program->words[0];
    if (errno == EACCES && text_starts_with(text_of(name), runner->folder.text))
        MESSAGE(runner->err,
                "cannot run the program that we built in '%s'. That disk may be "
                "mounted with noexec; set " PLATFORM_TEMPORARY " to another folder",
                runner->folder.text);
    else if (!runner->broken)
        suggest_cannot_start(runner->err, name);
    return runner_needs(runner, false);
}

/* The user's own case can take us long to solve, while other runs go on. */
static bool watch_while_solving(void *context, int low, int high) {
    Runner *const runner = context;
    if (platform_seconds() >= runner->watched_at + RUNNER_TICK) {
        runner->activity = phrase("finding the right answer: at %d of %d", low, high);
        runner_watch(runner, NULL);
    }
    return runner_must_stop(runner);
}

/* It is written after the run, so that a full disk is not taken for a wrong answer. */
static bool find_right_answer(Trial *trial) {
    Runner *const runner = trial->run.runner;
    if (!case_solve(&trial->test, (Observer){watch_while_solving, runner}))
        return runner_fail(runner, phrase("out of memory"));
    const Path path = files_join(trial->run.folder.text, ".right");
    return case_save(path.text, case_write_answer, &trial->test, runner->err) &&
           files_read(path.text, RUN_MAX_BYTES, &trial->right, runner->err);
}

bool trial_finish(Trial *trial) {
    Run *const run = &trial->run;
    if (!run_finish(run))
        return false;
    if (run->state == RUN_ENDED && !runner_needs(run->runner, find_right_answer(trial)))
        return false;
    if (verdict_overflows_stack(run))
        run->process.crash = CRASH_STACK;
    trial->verdict = verdict_of(run, case_size(&trial->test), trial->right);
    return true;
}

Trial *trial_run(Runner *runner, const Case *test, const Program *program) {
    Trial *const trial = trial_new(runner, test);
    if (trial != NULL && trial_start(trial, program) && trial_finish(trial))
        return trial;
    trial_free(trial);
    return NULL;
}

bool trial_behaves_like(const Trial *trial, const Trial *other) {
    return trial->verdict == other->verdict &&
           (trial->verdict != VERDICT_WRONG ||
            text_same(verdict_answer(&trial->run), verdict_answer(&other->run)));
}

void trial_free(Trial *trial) {
    if (trial == NULL)
        return;
    run_close(&trial->run);
    case_free(&trial->test);
    files_free(&trial->right);
    free(trial);
}
