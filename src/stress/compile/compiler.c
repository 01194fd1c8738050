#include "stress/compile/compiler.h"

#include <stdlib.h>
#include <string.h>

#include "base.h"
#include "base/files.h"
#include "stress/compile/tool_output.h"

#define BUILD_SECONDS 300
#define MESSAGE_LINES 40
#define BUILD_BYTES 32000000 /* on the disk; far more than a build with checks usually needs */

/* These say where tools are: for the system, and for programs that install or wrap any tool. Of the
 * user's other variables, only those in the language's row reach a compiler or a solution. */
#define TOOL_PLACES "PATH HOME " PLATFORM_VARIABLES " ASDF_* CONDA_* MISE_* NIX_*"

/* The locale is for Java's classes with Korean names. */
#define JUDGES_SETTINGS                                                                            \
    SETTING_OUTPUT_PATH " TMPDIR=" RUN_FOLDER " TMP=" RUN_FOLDER " TEMP=" RUN_FOLDER               \
                        " LC_ALL=C.UTF-8 ONLINE_JUDGE=1 {mark}=1"

void compiler_init(Compiler *compiler, const StressPlan *plan, Runner *runner,
                   const Source *source) {
    memset(compiler, 0, sizeof *compiler);
    compiler->plan = plan;
    compiler->runner = runner;
    compiler->source = source;
}

/* `program` is the name of the program to make or to run. */
static Blanks blanks_for(const Compiler *compiler, const char *program) {
    return (Blanks){.source = compiler->source,
                    .copy = compiler->source->copy.text,
                    .folder = compiler->runner->folder.text,
                    .program = program,
                    .mark = judge_of(compiler->plan->mode)->mark};
}

static void set_settings(const Compiler *compiler, Arguments *settings, const char *more) {
    arguments_init(settings, blanks_for(compiler, ""));
    arguments_add_list(settings, TOOL_PLACES);
    arguments_add_list(settings, compiler->source->language->tool_places);
    arguments_add_list(settings, JUDGES_SETTINGS);
    arguments_add_list(settings, compiler->source->language->settings);
    arguments_add_list(settings, more);
}

static bool fits(const Compiler *compiler, const Arguments *words) {
    return !words->overflowed || runner_fail(compiler->runner, phrase("the command is too long"));
}

/* The flags in CC or CXX. They come after those of the language, and so win. */
static const char *users_flags(const Compiler *compiler) {
    const Text tool = text_of(compiler->tool.text);
    const bool may_have_flags = compiler->source->language->variable != NULL;
    return &tool.bytes[may_have_flags ? text_find(tool, " -") : tool.length];
}

/* Begins the compiler's words with what a judge would give too. */
static void begin_command(const Compiler *compiler, Arguments *words, Blanks blanks) {
    const char *const tool = compiler->tool.text;
    arguments_init(words, blanks);
    arguments_add_tool(words, (Text){tool, (size_t)(users_flags(compiler) - tool)});
    arguments_add_list(words, compiler->dialect->flags);
    arguments_add_list(words, compiler->source->language->flags);
}

static bool start(Compiler *compiler, Run *run, const char *const *settings, Place place) {
    const Program program = {.words = compiler->words.word,
                             .settings = settings,
                             .place = place,
                             .clock_seconds = BUILD_SECONDS};
    run_close(run);
    return fits(compiler, &compiler->words) && run_open(run, compiler->runner) &&
           run_start(run, &program);
}

bool compiler_find_interpreter(Compiler *compiler, Run *run) {
    static const char *const settings[] = {"*", "NODE_OPTIONS=", NULL};
    const char *const own_path = compiler->source->language->own_path;
    if (own_path == NULL)
        return true;
    begin_command(compiler, &compiler->words, blanks_for(compiler, ""));
    arguments_add_list(&compiler->words, own_path);
    if (!start(compiler, run, settings, IN_USERS_FOLDER))
        return false;
    Text path = {0};
    for (Text rest = compiler_succeeds(compiler, run) ? run->output : path; rest.length > 0;)
        path = text_take_line(&rest); /* a launcher may write lines of its own first */
    if (path.length == 0) {
        compiler_give_up(compiler, run);
        return false;
    }
    compiler->tool = files_path(path);
    return true;
}

bool compiler_start(Compiler *compiler, Run *run, Job job) {
    const Language *const language = compiler->source->language;
    Arguments *const words = &compiler->words;
    Blanks blanks = blanks_for(compiler, job.program != NULL ? job.program : "");
    if (job.file != NULL)
        blanks.copy = job.file;
    begin_command(compiler, words, blanks);
    arguments_add_list(words, language->build);
    arguments_add_list(words, language->is_c_family ? PLATFORM_LINK_FLAGS : NULL);
    arguments_add_list(words, users_flags(compiler));
    arguments_add_list(words, job.flags);
    set_settings(compiler, &compiler->settings, NULL);
    return start(compiler, run, compiler->settings.word, IN_RUNNERS_FOLDER);
}

Text compiler_complaint(const Run *run) {
    return run->errors.length > 0 ? run->errors : run->output;
}

/* An error can repeat words of the source, so those are no evidence. */
static bool blames_machine(const Source *source, const Run *run) {
    static const char *const causes[] = {
        "No space left",    "quota exceeded",           "File size limit", "File too large",
        "memory exhausted", "out of memory allocating", "Killed signal",   "command: Killed"};
    for (size_t i = 0; i < LENGTH(causes); i++) {
        const bool is_said = text_has(run->errors, causes[i]) || text_has(run->output, causes[i]);
        if (is_said && !text_has(source->text, causes[i]))
            return true;
    }
    return run->state != RUN_ENDED;
}

/* On a full disk a tool's words get lost too, and it removes what it had written. So we try. */
static bool has_room(const Run *run) {
    Text zeros = {calloc(BUILD_BYTES, 1), BUILD_BYTES};
    const bool is_written =
        zeros.bytes != NULL && files_write_text(run->folder.text, "room", zeros, run->runner->err);
    files_free(&zeros);
    platform_remove(files_join(run->folder.text, "room").text); /* the run may be kept */
    return is_written;
}

bool compiler_succeeds(const Compiler *compiler, Run *run) {
    if (run_finish(run) && run->state == RUN_ENDED && run->process.status == 0)
        return true;
    const bool names_line = tool_output_line(compiler->source, compiler_complaint(run)) > 0;
    if (blames_machine(compiler->source, run) || (!names_line && !has_room(run)))
        compiler_give_up(compiler, run);
    return false;
}

void compiler_show(FILE *out, const Source *source, const Run *run) {
    const char *const summary = source->language->summary;
    const Text output = summary != NULL ? text_before(run->output, summary) : run->output;
    tool_output_show(out, source, run->errors, MESSAGE_LINES, 0);
    tool_output_show(out, source, output, MESSAGE_LINES, 0);
    if (run->state != RUN_ENDED)
        fputs("    (we had to stop it)\n", out);
    else if (compiler_complaint(run).length == 0)
        fputs("    (nothing)\n", out);
}

void compiler_give_up(const Compiler *compiler, const Run *run) {
    if (runner_must_stop(compiler->runner))
        return;
    MESSAGE(compiler->runner->err,
            "%s cannot be built on this machine. %s says:", compiler->source->given,
            compiler->tool.text);
    compiler_show(compiler->runner->err, compiler->source, run);
    compiler->runner->broken = true;
}

bool compiler_made(const Compiler *compiler, const char *name, const char *settings, Built *built) {
    const Language *const language = compiler->source->language;
    Arguments *const words = &built->words;
    if (built->program.stack == 0)
        built->program.stack = PLATFORM_STACK_MEGABYTES;
    Blanks blanks = blanks_for(compiler, name);
    blanks.stack = built->program.stack;
    arguments_init(words, blanks);
    if (language->tool_runs_it)
        arguments_add_tool(words, text_of(compiler->tool.text));
    arguments_add_list(words, language->run);
    set_settings(compiler, &built->settings, settings);
    built->program.words = words->word;
    built->program.settings = built->settings.word;
    built->program.place = IN_OWN_FOLDER;
    return fits(compiler, words);
}

Phrase compiler_describe(const Compiler *compiler) {
    Arguments words;
    begin_command(compiler, &words, blanks_for(compiler, ""));
    Phrase command = files_short_path(words.word[0]);
    for (int i = 1; i < words.count; i++)
        command = phrase("%s %s", command.text, words.word[i]);
    return phrase("%s%s", command.text, users_flags(compiler));
}
