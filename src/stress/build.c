/* The compiler gets a copy with a plain name in its own folder, as some cannot open other paths. */
#include "stress/build.h"

#include <errno.h>
#include <string.h>

#define MAX_SOURCE_BYTES 16000000
#define BUILD_SECONDS 300
#define MESSAGE_LINES 40
#define PLAIN_NAME "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-+"

#define CHECKS                                                                                     \
    "-O1 -g -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE "
static const char *const check_flags[] = {
    [CHECKS_TRAPS] = CHECKS "-fsanitize=undefined -fsanitize-undefined-trap-on-error",
    [CHECKS_FULL] = CHECKS "-fsanitize=address,undefined -fno-sanitize-recover=all"};

static void add_word(Words *words, const char *word, size_t length) {
    if (words->count == BUILD_MAX_WORDS || words->used + length >= sizeof words->text) {
        words->overflowed = true;
        return;
    }
    words->word[words->count++] = memcpy(&words->text[words->used], word, length);
    words->used += length + 1;
}

static void add_whole(Words *words, const char *word) {
    add_word(words, word, strlen(word));
}

/* Adds the words of a list, with those in braces filled in. */
static void add_list(const Build *build, Words *words, const char *list, const char *program) {
    const char *const folder = build->runner->folder.text, *const original = build->original.text;
    while (*(list += strspn(list, " ")) != '\0') {
        const Text word = {list, strcspn(list, " ")};
        list += word.length;
        if (text_starts_with(word, "{folder}"))
            add_word(words, original, (size_t)(language_file_name(original) - original));
        else if (text_starts_with(word, "{original}"))
            add_whole(words, original);
        else if (text_starts_with(word, "{copy}"))
            add_whole(words, build->copy);
        else if (text_starts_with(word, "{copied}"))
            add_whole(words, files_join("..", build->copy).text);
        else if (text_starts_with(word, "{program}"))
            add_whole(words, program);
        else if (text_starts_with(word, "{built}"))
            add_whole(words, files_join(folder, program).text);
        else if (text_starts_with(word, "{class}"))
            add_whole(words, build->java.main_class);
        else if (text_starts_with(word, "{tool}"))
            add_whole(words, build->tool.text);
        else if (text_starts_with(word, "{link}"))
            add_list(build, words, platform_host->link_flags, program);
        else
            add_word(words, word.bytes, word.length);
    }
}

static bool copy_source(Build *build) {
    const char *const path = build->command[0], *const name = language_file_name(path);
    FILE *const err = build->runner->err;
    Text whole;
    const bool read = files_read(path, MAX_SOURCE_BYTES + 1, &whole, err);
    if (whole.length > MAX_SOURCE_BYTES)
        MESSAGE(err, "%s: a source file may have %d bytes at most", path, MAX_SOURCE_BYTES);
    if (!read || whole.length > MAX_SOURCE_BYTES) {
        files_free(&whole);
        return false;
    }
    const bool marked = text_starts_with(whole, TEXT_UTF8_MARK);
    const Text source = text_after(whole, marked ? strlen(TEXT_UTF8_MARK) : 0);
    if (strcmp(build->language->name, "Java") == 0)
        build->java = java_names(source.bytes);
    if (build->java.public_class[0] != '\0')
        snprintf(build->copy, sizeof build->copy, "%s.java", build->java.public_class);
    else if (name[strspn(name, PLAIN_NAME)] == '\0' && strchr("._-+", name[0]) == NULL)
        snprintf(build->copy, sizeof build->copy, "%s", name);
    else
        snprintf(build->copy, sizeof build->copy, "solution%s", strrchr(name, '.'));

    const Path copy = files_join(build->runner->folder.text, build->copy);
    FILE *const file = platform_open(copy.text, "wb");
    if (file != NULL)
        fwrite(source.bytes, 1, source.length, file);
    const bool copied = files_close(file) || files_fail(err, copy.text, "write");
    files_free(&whole);
    return copied &&
           (platform_host->full_path(path, &build->original) || files_fail(err, path, "find"));
}

typedef enum { COMPILED, REJECTED, NOT_RUN } Compilation;

/* Runs `tool`, which may be several words as in CC="zig cc -O0". Its own flags come last and so
 * win. On success, `run` gets the command for the program. */
static Compilation compile(Build *build, Job *job, const char *flags, Words *run) {
    Path tool = build->tool, full;
    const size_t own_flags = text_find(text_of(tool.text), " -");
    tool.text[own_flags] = '\0';
    char program[NAME_SIZE];
    snprintf(program, sizeof program, "%s%s", run == &build->checked ? "checked-" : "",
             platform_host->program);

    Words *const words = memset(&build->compiler, 0, sizeof *words);
    const char *const name = language_file_name(tool.text);
    if (name != tool.text && platform_file_kind(tool.text) != FILE_MISSING) {
        tool.text[name - tool.text - 1] = '\0'; /* its own name stays, even if it is a link */
        add_whole(words, platform_host->full_path(tool.text, &full)
                             ? files_join(full.text, name).text
                             : build->tool.text);
    } else {
        add_list(build, words, tool.text, program);
    }
    add_list(build, words, build->language->build, program);
    add_list(build, words, build->retried ? build->language->retry : "", program);
    add_list(build, words, &build->tool.text[own_flags], program);
    add_list(build, words, flags, program);

    add_list(build, memset(run, 0, sizeof *run), build->language->run, program);
    for (const char *const *argument = &build->command[1]; *argument != NULL; argument++)
        add_whole(run, *argument);
    if (words->overflowed || run->overflowed || words->count == 0) {
        MESSAGE(build->runner->err, "the command is too long");
        build->runner->broken = true;
    }
    const Program compiler = {PROGRAM_COMPILER, words->word, BUILD_SECONDS};
    if (!runner_try(build->runner, job, &compiler, false))
        return NOT_RUN;
    return job->trial.state == RUN_ENDED && job->trial.process.status == 0 ? COMPILED : REJECTED;
}

/* Tries each of the compiler's names, up to one that starts. */
static Compilation compile_with_any(Build *build, Job *job) {
    const Language *const language = build->language;
    const Path chosen =
        language->variable ? platform_host->variable(language->variable) : (Path){0};
    const char *names = language->tools != NULL ? language->tools : platform_host->pythons;
    const bool is_chosen = chosen.text[0] != '\0';
    if (is_chosen)
        names = chosen.text;
    Compilation result = NOT_RUN;
    for (const char *rest = names; result == NOT_RUN && *rest != '\0'; rest += strspn(rest, " ")) {
        const size_t length = is_chosen ? strlen(rest) : strcspn(rest, " ");
        snprintf(build->tool.text, PATH_SIZE, "%.*s", (int)length, rest);
        rest += length;
        result = compile(build, job, "", &build->plain);
    }
    if (result == NOT_RUN && !runner_must_stop(build->runner))
        MESSAGE(build->runner->err, "%s needs a compiler or interpreter for %s (tried %s%s%s): %s",
                build->command[0], language->name, is_chosen ? language->variable : "",
                is_chosen ? "=" : "", names, strerror(errno));
    return result;
}

static void write_words(FILE *out, const Words *words) {
    for (int i = 0; i < words->count; i++) {
        putc(' ', out);
        text_write(out, text_of(words->word[i]), ANY_LETTERS);
    }
}

bool build_plain(Build *build, FILE *out) {
    Runner *const runner = build->runner;
    Job *const first = &runner->jobs[0], *const second = &runner->jobs[1];
    snprintf(runner->activity, sizeof runner->activity, "compiling");
    Compilation result = copy_source(build) ? compile_with_any(build, first) : NOT_RUN;
    if (result == REJECTED && build->language->retry != NULL) {
        build->retried = true;
        result = compile(build, second, "", &build->plain);
    }
    if (result == REJECTED) {
        const Trial *const trial = &first->trial;
        MESSAGE(runner->err, "%s does not compile; on its copy %s, %s %s", build->command[0],
                build->copy, build->tool.text,
                trial->state == RUN_ENDED ? "says:" : "had to be stopped, and says:");
        text_excerpt(runner->err, trial->errors.length > 0 ? trial->errors : trial->output,
                     MESSAGE_LINES, ANY_LETTERS);
    }
    if (result == COMPILED) {
        fputs("Built with", out);
        write_words(out, &build->compiler);
        const bool native = strcmp(build->language->run, "{built}") == 0;
        fputs(native ? "; run directly" : "; run as", out);
        if (!native)
            write_words(out, &build->plain);
    }
    runner_clear(first);
    runner_clear(second);
    return result == COMPILED;
}

Checks build_checked(Build *build) {
    if (build->language == NULL || build->language->variable == NULL)
        return CHECKS_NOT_FOR_THIS;
    snprintf(build->runner->activity, sizeof build->runner->activity, "compiling with sanitizers");
    Job *job = build->runner->jobs;
    while (job->trial.state != RUN_NONE) /* that one holds a failure */
        job++;
    Checks checks = CHECKS_FULL;
    while (checks != CHECKS_ABSENT &&
           compile(build, job, check_flags[checks], &build->checked) != COMPILED)
        checks--;
    runner_clear(job);
    return checks;
}
