#include "support/shell.h"

#include <errno.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[4096];
static volatile pid_t running; /* the shell of the latest command, which leads its own group */

/* A test that is interrupted takes its command with it. */
static void give_up(int number) {
    if (running > 0)
        kill(-running, SIGTERM);
    signal(number, SIG_DFL);
    raise(number);
}

/* A test of scheduling lets programs wait for each other at a named pipe. If it fails, they would
 * wait for ever, so such a command has less time than the others. */
static unsigned seconds_for(const char *command) {
    enum { AT_A_PIPE = 20, AT_MOST = 200 };
    return strstr(command, "mkfifo") != NULL ? AT_A_PIPE : AT_MOST;
}

static void stop_command(int number) {
    (void)number;
    kill(-running, SIGTERM);
}

static int run_in_group(const char *command) {
    int status = 0;
    running = fork();
    assert_true(running >= 0);
    if (running == 0) {
        setpgid(0, 0);
        _exit(execl("/bin/sh", "sh", "-c", command, (char *)NULL));
    }
    const unsigned left_for_test = alarm(seconds_for(command));
    signal(SIGALRM, stop_command);
    while (waitpid(running, &status, 0) < 0 && errno == EINTR)
        continue;
    const bool was_in_time = alarm(left_for_test) > 0;
    signal(SIGALRM, SIG_DFL);
    running = 0;
    if (!was_in_time)
        fail_msg("%s\ntook over %u s", command, seconds_for(command));
    return status;
}

int shell_enter(void **state) {
    (void)state;
    char root[4000];
    if (getcwd(root, sizeof root) == NULL)
        return -1;
    snprintf(scratch, sizeof scratch, "%s/build/scratch-XXXXXX", root);
    if (mkdtemp(scratch) == NULL)
        return -1;
    char clock[sizeof scratch + sizeof "/.clock"];
    snprintf(clock, sizeof clock, "%s/.clock", scratch);
    const int numbers[] = {SIGINT, SIGQUIT, SIGHUP, SIGPIPE, SIGTERM};
    for (int i = 0; i < COUNT(numbers); i++)
        signal(numbers[i], give_up); /* so a command has none ignored, even in a background job */
    setenv("TEST_CLOCK", clock, 1);
    setenv("ROOT", root, 1);
    setenv("SCRATCH", scratch, 1);
    if (chdir(scratch) != 0)
        return -1;
    return system("{ echo '#!/bin/sh'; export -p | grep -E ' (SCRATCH|TEST_CLOCK)='; } >.head");
}

void shell_put_first(const char *folder) {
    char path[20000];
    snprintf(path, sizeof path, "%s/%s:%s", scratch, folder, getenv("PATH"));
    setenv("PATH", path, 1);
}

int shell_enter_with_fake_python(void **state) {
    if (shell_enter(state) != 0 || mkdir("fake", S_IRWXU) != 0)
        return -1;
    write_script("fake/python3",
                 "pass() { :; }; case $2 in -c) echo \"$0\";; -m) ;; *) . $3;; esac");
    shell_put_first("fake");
    return 0;
}

int shell_leave(void **state) {
    (void)state;
    return system("rm -rf \"$SCRATCH\"");
}

char *read_file(const char *path) {
    FILE *const file = fopen(path, "rb");
    assert_non_null(file);
    fseek(file, 0, SEEK_END);
    const size_t length = (size_t)ftell(file);
    char *const text = calloc(length + 1, 1);
    rewind(file);
    assert_int_equal(fread(text, 1, length, file), length);
    fclose(file);
    return text;
}

void write_five(const char *name, const char *head, const char *body) {
    FILE *const file = fopen(name, "w");
    assert_non_null(file);
    fprintf(file,
            "#include <stdio.h>\n#include <stdlib.h>\n%s\n"
            "int main(void) { int n; if (scanf(\"%%d\", &n) != 1) return 1;\n%s\n"
            "puts(\"4 4 2 8\\n4 2 4 4\\n2 4 -1 -1\\n8 4 -1 1\"); }\n",
            head, body);
    fclose(file);
}

void write_script(const char *name, const char *body) {
    char *const head = read_file(".head");
    FILE *const file = fopen(name, "w");
    assert_non_null(file);
    fprintf(file, "%s%s\n", head, body);
    fclose(file);
    free(head);
    assert_int_equal(chmod(name, S_IRWXU), 0);
}

Outcome shell(const char *format, ...) {
    static char *out, *err;
    char command[2000], redirected[2100];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    snprintf(redirected, sizeof redirected, "(%s) </dev/null >.out 2>.err", command);
    remove(".clock");
    remove(".clock.work");
    const int status = run_in_group(redirected);

    free(out);
    free(err);
    out = read_file(".out");
    err = read_file(".err");
    /* A sanitizer exits with 1, as bad input does. */
    if (!WIFEXITED(status) || strstr(err, "Sanitizer") || strstr(err, "runtime error"))
        fail_msg("%s\n%s", command, err);
    return (Outcome){WEXITSTATUS(status), out, err};
}

void expect(const char *command, int status, const char *out, const char *err_part) {
    const Outcome got = shell("%s", command);
    const bool err_right = *err_part == '\0' ? *got.err == '\0' : strstr(got.err, err_part) != NULL;
    if (got.status != status || strcmp(got.out, out) != 0 || !err_right)
        fail_msg("%s\nexpected %d, \"%s\", \"%s\"\ngot %d, \"%.300s\", \"%.300s\"", command, status,
                 out, err_part, got.status, got.out, got.err);
}

void assert_says(Outcome got, int status, const char *part) {
    if (got.status != status || strstr(got.out, part) == NULL)
        fail_msg("expected %d and \"%s\"\ngot %d, \"%.2000s\", \"%.1000s\"", status, part,
                 got.status, got.out, got.err);
}

void need(const char *command) {
    if (shell("%s", command).status == 0)
        return;
    char reason[200];
    snprintf(reason, sizeof reason, "`%s` fails here", command);
    skip_because(reason);
}

void need_tool(const char *command) {
    if (getenv("REQUIRE_TOOLS") == NULL)
        need(command);
    else if (shell("%s", command).status != 0)
        fail_msg("`%s` fails here, and REQUIRE_TOOLS is set", command);
}
