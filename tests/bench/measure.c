#include "bench/measure.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#ifdef __APPLE__
#define RSS_A_MEGABYTE 1e6
#else
#define RSS_A_MEGABYTE (1e6 / 1024)
#endif

extern char **environ;

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

Measure measure(const char *command, const char *output) {
    char words[200], *argv[16] = {words};
    snprintf(words, sizeof words, "%s", command);
    int argc = 0;
    for (char *word = strtok(words, " "); word != NULL && argc < 15; word = strtok(NULL, " "))
        argv[argc++] = word;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, output, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    pid_t child = 0;
    int status = -1;
    struct rusage usage = {0};
    const double began = now();
    if (posix_spawn(&child, argv[0], &actions, NULL, argv, environ) == 0)
        wait4(child, &status, 0, &usage);
    const double seconds = now() - began;
    posix_spawn_file_actions_destroy(&actions);

    if (!WIFEXITED(status) || (WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != 3)) {
        fprintf(stderr, "bench: failed: %s\n", command);
        exit(1);
    }
    const double busy = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                        (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    return (Measure){
        .seconds = seconds, .busy = busy, .megabytes = (double)usage.ru_maxrss / RSS_A_MEGABYTE};
}

static int ascending(const void *left, const void *right) {
    const double x = *(const double *)left, y = *(const double *)right;
    return (x > y) - (x < y);
}

double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
