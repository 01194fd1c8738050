/* Gives a C file the right bishop solution, and calls the file's mistake() after it. */
#define main right_main
#include "../solutions/bishop.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

static void mistake(void);

int main(void) {
    const int status = right_main();
    fflush(stdout);
    mistake();
    return status;
}
