/* The only file that knows any platform. Define SOLVER_PLAIN_ISO to get the fallback anywhere. */
#if defined(SOLVER_PLAIN_ISO)
#elif defined(_WIN32)
#define ON_WINDOWS
#elif defined(__unix__) || defined(__APPLE__)
#define ON_POSIX
#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#endif
#endif

#include "cli/platform.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>

#ifdef ON_WINDOWS
#include <fcntl.h>
#include <io.h>

int _dowildcard = -1; /* has MinGW expand *.in, which cmd and PowerShell leave to the program */
#endif

void platform_use_binary_streams(void) {
#ifdef ON_WINDOWS
    if (!_isatty(_fileno(stdin))) /* a console stays in text mode, so that Ctrl-Z ends it */
        _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
#endif
}

double platform_seconds(void) {
#ifdef ON_WINDOWS
    return (double)clock() / CLOCKS_PER_SEC; /* wall time there */
#else
    struct timespec now = {0};
#ifdef ON_POSIX
    clock_gettime(CLOCK_MONOTONIC, &now);
#else
    timespec_get(&now, TIME_UTC);
#endif
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
}

bool platform_catch(int number, void (*handler)(int)) {
#ifdef ON_POSIX
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        return false;
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    return sigaction(number, &action, NULL) == 0;
#else
    void (*const old)(int) = signal(number, SIG_IGN);
    return old != SIG_IGN && old != SIG_ERR && signal(number, handler) != SIG_ERR;
#endif
}

void platform_keep_catching(int number, void (*handler)(int)) {
#ifdef ON_POSIX
    (void)number;
    (void)handler;
#else
    signal(number, handler);
#endif
}

bool platform_means_missing(int error) {
#ifdef ENOENT
    return error == ENOENT;
#else
    (void)error;
    return true;
#endif
}
