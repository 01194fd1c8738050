#include "support/hooks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

static int successes_left = -1;
static bool failed = false;

static bool must_fail(void) {
    const bool fails = successes_left >= 0 && successes_left-- == 0;
    failed = failed || fails;
    return fails;
}

void *hooked_malloc(size_t size) {
    return must_fail() ? NULL : malloc(size);
}

void *hooked_calloc(size_t count, size_t size) {
    return must_fail() ? NULL : calloc(count, size);
}

void *hooked_realloc(void *block, size_t size) {
    return must_fail() ? NULL : realloc(block, size);
}

bool fail_allocation_after(int successes) {
    const bool happened = failed;
    successes_left = successes;
    failed = false;
    return happened;
}

static const char *clock_name(void) {
    const char *const name = getenv("TEST_CLOCK");
    return name != NULL ? name : "/dev/null";
}

static long size_of(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? (long)facts.st_size : 0;
}

int hooked_clock_gettime(clockid_t kind, struct timespec *now) {
    static long steps;
    if (*clock_name() == '\0')
        return clock_gettime(kind, now);
    const long milliseconds = strcmp(clock_name(), "steps") == 0 ? ++steps : size_of(clock_name());
    *now = (struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000};
    return 0;
}

pid_t hooked_wait4(pid_t id, int *status, int options, struct rusage *usage) {
    const pid_t ended = wait4(id, status, options, usage);
    if (*clock_name() == '\0')
        return ended;
    char path[4200];
    snprintf(path, sizeof path, "%s.work%d", clock_name(), (int)id);
    if (size_of(path) == 0)
        snprintf(path, sizeof path, "%s.work", clock_name());
    const long milliseconds = size_of(path);
    if (milliseconds > 0)
        remove(path);
    usage->ru_utime = (struct timeval){milliseconds / 1000, (int)(milliseconds % 1000 * 1000)};
    usage->ru_stime = (struct timeval){0};
    return ended;
}

DIR *hooked_opendir(const char *path) {
    const bool sees_waiting = *clock_name() == '\0' || getenv("TEST_SEES_WAITING") != NULL;
    return sees_waiting || strncmp(path, "/proc/", strlen("/proc/")) != 0 ? opendir(path) : NULL;
}
