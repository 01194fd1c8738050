/* Runs commands as a user would: in a shell, with the built `solver` first on the PATH. Its
 * clock stands still unless a command moves it; see hooks.h. */
#ifndef SHELL_H
#define SHELL_H

#include "support/testing.h"

/* Valid until the next command. */
typedef struct {
    int status;
    const char *out, *err;
} Outcome;

/* Group set-up and tear-down: commands run in a scratch folder, with the project's in $ROOT.
 * A source file gets none of our variables, so the file .head there starts a script that has them.
 */
int shell_enter(void **state);
int shell_leave(void **state);

/* Puts a folder of the scratch folder first on the PATH. */
void shell_put_first(const char *folder);

/* Here a .py file is a shell script. So it counts as a source, but is quick and needs no tool. */
int shell_enter_with_fake_python(void **state);

PRINTF_LIKE(1) Outcome shell(const char *format, ...);

/* Checks the status, all of stdout, and a part of stderr; "" means that stderr is empty. */
void expect(const char *command, int status, const char *out, const char *err_part);

/* Checks the status, and a part of stdout. */
void assert_says(Outcome got, int status, const char *part);

/* Skips the test unless the command succeeds. */
void need(const char *command);

/* The same for a compiler. But if the variable REQUIRE_TOOLS is set, it fails the test. */
void need_tool(const char *command);

/* Root gives up its right to ignore permissions. CAN_LOCK succeeds if that works here. */
#define AS_A_USER                                                                                  \
    "$(test $(id -u) != 0 || echo setpriv --bounding-set=-dac_override,-dac_read_search) "
#define CAN_LOCK "mkdir -m 0 locked; " AS_A_USER "sh -c '! ls locked' && rmdir locked"

/* For the suites on `solver stress`. */
#define STRESS "rm -f stress-failure*; solver stress "
#define SOLUTIONS "\"$ROOT/tests/solutions\"/"
#define WRONG "\"$ROOT/tests/wrong\"/"
#define OWN_TMPDIR "rm -rf tmp; mkdir tmp; export TMPDIR=tmp; "
/* Sets k to the enemies in the input, and `verdict` to Shorei or Undertaker. The input stays
 * unread. */
#define COUNT_ENEMIES "flawed describe >facts; read k verdict <facts;  "
#define KOREAN "\xEB\xB0\xB1\xEC\xA4\x80"

/* Succeeds if the C compiler can fill new variables with a pattern, or with zero. */
#define FILLS_LOCALS(with)                                                                         \
    "echo 'int a;' | ${CC:-gcc} -ftrivial-auto-var-init=" with " -x c -S -o /dev/null -"

/* Makes CC a compiler that first does something if its arguments match a pattern. */
#define COMPILER(pattern, action)                                                                  \
    "{ cat .head; printf 'case \"$*\" in " pattern ") " action                                     \
    ";; esac\\nexec cc \"$@\"'; } >own-cc; "                                                       \
    "chmod +x own-cc; export CC=./own-cc; "

/* Writes a knight solution in C or C++ that is right for n = 5 alone. `head` is its line 3. `body`
 * is its line 5, in main, where n has been read and the answer has not been written. */
void write_five(const char *name, const char *head, const char *body);
#define FIVE STRESS "--cases 1 knight "

/* Writes an executable script that starts with .head. */
void write_script(const char *name, const char *body);

/* The whole of a file, for the caller to free. */
char *read_file(const char *path);

#endif
