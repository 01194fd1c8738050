/* Plain ISO C: one core, and no other programs. */
#include "platform.h"

/* POSIX needs no more for these three than ISO C has. */
#ifndef PLATFORM_WINDOWS
FILE *platform_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool platform_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void platform_remove(const char *path) {
    remove(path);
}
#endif

#if !defined(PLATFORM_POSIX) && !defined(PLATFORM_WINDOWS)

#include <signal.h>
#include <time.h>

char **platform_start(char **argv) {
    return argv;
}

double platform_seconds(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int platform_cores(void) {
    return 1;
}

void platform_run_threads(int count, void (*work)(void *context), void *context) {
    (void)count;
    work(context);
}

void platform_lock(bool held) {
    (void)held;
}

static volatile sig_atomic_t caught;

static void note(int number) {
    signal(number, note); /* it may have been reset */
    caught = number;
}

void platform_catch(bool catching) {
    if (catching)
        caught = 0;
    if (signal(SIGINT, SIG_IGN) != SIG_IGN)
        signal(SIGINT, catching ? note : SIG_DFL);
    if (signal(SIGTERM, SIG_IGN) != SIG_IGN)
        signal(SIGTERM, catching ? note : SIG_DFL);
}

int platform_caught(void) {
    return caught;
}

FileKind platform_file_kind(const char *path) {
    FILE *const file = fopen(path, "rb");
    return file != NULL && fclose(file) == 0 ? FILE_OTHER : FILE_MISSING;
}

const Host *const platform_host = NULL;

#endif
