#include "stress/compile/checks.h"

#include <errno.h>
#include <string.h>

#include "base.h"
#include "base/endings.h"
#include "base/files.h"
#include "platform.h"
#include "stress/rules/support_files.h"

#define SLOWDOWN 3             /* times the plain program's limit */
#define MOST_COST 500          /* times the plain time; the debug mode often costs 100 */
#define CHECKED_MEGABYTES 2048 /* for each run */
#define FILL_WITH "-include " SUPPORT_KEEPS_FILL " -ftrivial-auto-var-init="

/* Strongest first. Each leaves out what costs most of the one before it. */
static const CheckSet levels[CHECKS_LEVELS + 1] = {
    CHECK_OPERATIONS | CHECK_UNSET | CHECK_WORDS | CHECK_ADDRESSES | CHECK_CONTAINERS,
    CHECK_OPERATIONS | CHECK_UNSET | CHECK_WORDS | CHECK_ADDRESSES,
    CHECK_OPERATIONS | CHECK_UNSET | CHECK_WORDS,
    CHECK_OPERATIONS | CHECK_UNSET,
    CHECK_OPERATIONS,
    0,
};

/* Without frame pointers, ASan cannot say where memory was allocated or freed. */
static const struct {
    CheckSet check;
    const char *name, *flags;
} known[] = {
    {CHECK_ADDRESSES, "ASan", "-O1 -fsanitize=address -fno-omit-frame-pointer"},
    {CHECK_OPERATIONS, "UBSan", "-fsanitize=undefined"},
    {CHECK_WORDS, "UBSan's messages", "-fno-sanitize-recover=all"},
    {CHECK_UNSET, "unset memory", FILL_WITH "pattern"},
    {CHECK_CONTAINERS, "containers", "-D_GLIBCXX_DEBUG"},
};

void checks_init(Checks *checks, Compiler *compiler, const Program *plain) {
    memset(checks, 0, sizeof *checks);
    checks->compiler = compiler;
    checks->plain = plain;
}

void checks_free(Checks *checks) {
    checks_stop(checks);
    run_close(&checks->misfit);
}

CheckSet checks_for(const Source *source) {
    if (source_is_command(source) || !source->language->is_c_family || source->is_stand_in)
        return 0;
    return source->language->has_containers ? levels[0] : levels[1];
}

Phrase checks_names(CheckSet set) {
    if (set & CHECK_OPERATIONS)
        set &= ~(CheckSet)CHECK_WORDS; /* a part of UBSan */
    Phrase names = {""};
    for (size_t i = 0; i < LENGTH(known); i++) {
        if (set & known[i].check)
            names = phrase("%s%s%s", names.text, names.text[0] != '\0' ? ", " : "", known[i].name);
    }
    return names;
}

bool checks_are_light(CheckSet set) {
    return (set & (CHECK_ADDRESSES | CHECK_WORDS | CHECK_CONTAINERS)) == 0;
}

bool checks_may_take(double seconds, double plain_seconds) {
    return seconds < MOST_COST * plain_seconds;
}

/* What is left of a level for this language and this compiler. */
static CheckSet set_at(const Checks *checks, int level) {
    return levels[level] & checks_for(checks->compiler->source) & ~checks->lacking;
}

static Phrase program_name(const Checks *checks) {
    return phrase("checked-%d" PLATFORM_PROGRAM_ENDING, checks->count);
}

static Phrase flags_for(const Checks *checks, CheckSet set) {
    Phrase flags = {"-w -g1"};
    if (set != 0 && checks->compiler->source->language->has_containers)
        flags = phrase("%s -include " SUPPORT_CPP_CHECKS, flags.text);
    for (size_t i = 0; i < LENGTH(known); i++) {
        if (set & known[i].check)
            flags = phrase("%s %s", flags.text, known[i].flags);
    }
    if ((set & CHECK_OPERATIONS) && !(set & CHECK_WORDS))
        flags = phrase("%s -fsanitize-undefined-trap-on-error", flags.text);
    return flags;
}

/* `file` is NULL for the source. */
static bool start(Checks *checks, Run *run, CheckSet set, const char *file) {
    const Phrase name = program_name(checks), flags = flags_for(checks, set);
    const Job job = {.program = name.text, .flags = flags.text, .file = file};
    return compiler_start(checks->compiler, run, job);
}

void checks_begin(Checks *checks) {
    const CheckSet set = set_at(checks, 0);
    if (set != 0 && platform_cores() > 1 && !start(checks, &checks->compiling, set, NULL))
        checks_stop(checks);
}

void checks_stop(Checks *checks) {
    run_close(&checks->compiling);
}

/* Goes on to the next level that has other checks than these. */
static void leave_level(Checks *checks, CheckSet set) {
    while (set_at(checks, checks->level) == set)
        checks->level++;
}

/* Waits for a build, and starts it unless that has happened. */
static bool builds(Checks *checks, Run *run, CheckSet set, const char *file) {
    const Compiler *const compiler = checks->compiler;
    if (run->state == RUN_CLOSED && !start(checks, run, set, file))
        return runner_fail(compiler->runner,
                           phrase("%s: cannot run: %s", files_short_path(compiler->tool.text).text,
                                  strerror(errno)));
    const bool succeeds = compiler_succeeds(compiler, run);
    if (!succeeds && set == 0)
        compiler_give_up(compiler, run);
    return succeeds;
}

static bool builds_empty(Checks *checks, CheckSet set) {
    const Source *const source = checks->compiler->source;
    Runner *const runner = checks->compiler->runner;
    const Phrase file = phrase("empty%s", ending_of(source->given).text);
    Run run = {0};
    const bool is_written = !runner_must_stop(runner) &&
                            files_write_text(runner->folder.text, file.text,
                                             text_of(source->language->empty), runner->err);
    const bool is_built = runner_needs(runner, is_written) && builds(checks, &run, set, file.text);
    run_close(&run);
    return is_built;
}

/* The plain build has worked, so a failure has one of three causes. Empty programs tell them apart.
 *   - One fails with a check. The compiler lacks that, and we try the level again without it.
 *   - One fails with no check at all. The machine is at fault, and there is no verdict.
 *   - None fails. The source does not fit these checks, and we go on to the next level. */
static void learn_from_failure(Checks *checks, CheckSet set) {
    for (size_t i = 0; i < LENGTH(known) && !checks->has_probed; i++) {
        const CheckSet check = known[i].check;
        const CheckSet probe = check == CHECK_WORDS ? CHECK_OPERATIONS | CHECK_WORDS : check;
        if ((set & check) && !builds_empty(checks, probe))
            checks->lacking |= check;
    }
    checks->has_probed = true;
    if (!builds_empty(checks, 0) || (set & checks->lacking))
        return;
    if (checks->misfit.state == RUN_CLOSED) {
        checks->misfit = checks->compiling;
        checks->compiling = (Run){0};
    }
    leave_level(checks, set);
}

/* Without ASan, glibc fills what malloc gives, with the same byte. */
static const char *settings_for(CheckSet set) {
    return set & CHECK_UNSET ? CHECKS_SETTINGS " MALLOC_PERTURB_=65" : CHECKS_SETTINGS;
}

static void keep(Checks *checks, CheckSet set) {
    Built *const built = &checks->programs[checks->count];
    built->program = (Program){.megabytes = CHECKED_MEGABYTES, .checks = set};
    program_limit_time(&built->program, SLOWDOWN * checks->plain->seconds);
    compiler_made(checks->compiler, program_name(checks).text, settings_for(set), built);
    checks->count++;
    leave_level(checks, set);
}

/* One try at the next level's program. */
static void build_level(Checks *checks) {
    Runner *const runner = checks->compiler->runner;
    const CheckSet set = set_at(checks, checks->level);
    runner->activity =
        phrase("compiling %s with checks: %s",
               files_short_path(checks->compiler->source->given).text, checks_names(set).text);
    if (builds(checks, &checks->compiling, set, NULL))
        keep(checks, set);
    else
        learn_from_failure(checks, set);
    checks_stop(checks);
}

bool checks_are_weakest(const Checks *checks) {
    return set_at(checks, checks->level) == 0;
}

const Program *checks_program(Checks *checks, int index) {
    const Runner *const runner = checks->compiler->runner;
    while (index >= checks->count && !checks_are_weakest(checks) && !runner_must_stop(runner))
        build_level(checks);
    return index < checks->count && !runner_must_stop(runner) ? &checks->programs[index].program
                                                              : NULL;
}

static bool build_with_zeros(Checks *checks, const Program *model) {
    const char *const name = "with-zeros" PLATFORM_PROGRAM_ENDING;
    const Phrase flags = phrase("%s " FILL_WITH "zero",
                                flags_for(checks, model->checks & ~(CheckSet)CHECK_UNSET).text);
    Compiler *const compiler = checks->compiler;
    compiler->runner->activity = phrase("compiling %s with 0 in each new variable",
                                        files_short_path(compiler->source->given).text);
    Run run = {0};
    const bool compiles =
        compiler_start(compiler, &run, (Job){.program = name, .flags = flags.text}) &&
        compiler_succeeds(compiler, &run);
    run_close(&run);
    checks->zeros.built.program = *model;
    return compiles &&
           compiler_made(compiler, name, settings_for(model->checks), &checks->zeros.built);
}

const Program *checks_with_zeros(Checks *checks, const Program *model) {
    if (!checks->zeros.was_tried || checks->zeros.built.program.checks != model->checks)
        checks->zeros.exists = build_with_zeros(checks, model);
    checks->zeros.was_tried = true;
    return checks->zeros.exists ? &checks->zeros.built.program : NULL;
}
