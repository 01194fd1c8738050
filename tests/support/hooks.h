/* The tests' copy of the product calls these in place of the C library's. So a test
 * can fail any allocation, and no result depends on how fast the machine is.
 *
 * The variable TEST_CLOCK chooses the clock:
 *   - a file's path: the time is that file's size, in milliseconds. It stands still until a
 *     solution calls tests/bin/idle or tests/bin/work. The work goes to the next process to end,
 *     unless `work` names one.
 *   - "steps": each look at the clock takes a millisecond.
 *   - empty: the real clock.
 * If it is not set, the time is always 0.
 *
 * Whether a process waits says nothing about a clock that is not real. So with such a clock the
 * product cannot see that, as on a Mac, unless TEST_SEES_WAITING is set. */
#ifndef HOOKS_H
#define HOOKS_H

#include <dirent.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <sys/types.h>
#include <time.h>

void *hooked_malloc(size_t size);
void *hooked_calloc(size_t count, size_t size);
void *hooked_realloc(void *block, size_t size);
int hooked_clock_gettime(clockid_t kind, struct timespec *now);
DIR *hooked_opendir(const char *path);
pid_t hooked_wait4(pid_t id, int *status, int options, struct rusage *usage);

/* Makes one allocation fail, after so many more have succeeded; -1 for none. Returns whether the
 * failure that was set up before has happened. */
bool fail_allocation_after(int successes);

#endif
