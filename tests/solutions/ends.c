/* Ends in the way that its argument names, for the checks under Wine. It shows any others. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(int argc, char **argv) {
    const char *const way = argc > 1 ? argv[1] : "";
    for (int i = 1; i < argc; i++)
        fprintf(stderr, "[%s]", argv[i]);
    fprintf(stderr, "LOCAL is %sset\n", getenv("LOCAL") != NULL ? "" : "not ");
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
    for (const wchar_t *c = _wgetenv(L"OUTPUT_PATH"); strcmp(way, "where") == 0 && *c != 0; c++)
        fprintf(stderr, *c < 0x80 ? "%c" : "U+%X", *c);
#endif
    while (strcmp(way, "spin") == 0)
        getchar();
    return 0;
}
