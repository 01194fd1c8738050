/* Ends in the way that its argument names, for the checks under Wine. It shows any others. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#ifdef _WIN32
#include <io.h>
#endif

int main(int argc, char **argv) {
    const char *const way = argc > 1 ? argv[1] : "";
    for (int i = 1; i < argc; i++)
        fprintf(stderr, "[%s]", argv[i]);
    fprintf(stderr, "LOCAL is %sset\n", getenv("LOCAL") != NULL ? "" : "not ");
    const char *const names[] = {"TMP", "TEMP"};
    for (int i = 0; way[0] == '-' && i < 2; i++) {
        const char *const folder = getenv(names[i]);
        if (folder != NULL && strstr(folder, "run-") != NULL)
            fprintf(stderr, "%s is in the run\n", names[i]);
    }
    if (way[0] == '-') /* as a compiler, it fails */
        return 1;
    if (strcmp(way, "reserve") == 0) {
        char *volatile untouched = malloc((size_t)2500 << 20);
        for (const clock_t end = clock() + CLOCKS_PER_SEC / 5; clock() < end;)
            continue;
        free(untouched);
    }
    if (strcmp(way, "null") == 0)
        return *argv[argc];
    if (strcmp(way, "divide") == 0)
        return argc / (int)strtol(way, NULL, 10);
    if (strcmp(way, "abort") == 0)
        abort();
#ifdef _WIN32
    if (strcmp(way, "read-only") == 0)
        return _wchmod(_wgetenv(L"OUTPUT_PATH"), _S_IREAD);
    for (const wchar_t *c = _wgetenv(L"OUTPUT_PATH"); strcmp(way, "where") == 0 && *c != 0; c++)
        fprintf(stderr, *c < 0x80 ? "%c" : "U+%X", *c);
#endif
    while (strcmp(way, "spin") == 0)
        getchar();
    return 0;
}
