/* Fills so many megabytes for n = 6, as its argument says. It never frees them. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static volatile char *block;

int main(int count, char **words) {
    const long megabytes = count > 1 && getchar() == '6' ? strtol(words[1], NULL, 10) : 0;
    for (long i = 0; i < megabytes; i++) {
        block = malloc(1 << 20);
        for (int at = 0; at < 1 << 20; at += 1000)
            block[at] = 1;
    }
    lseek(STDIN_FILENO, 0, SEEK_SET);
    return system("flawed knight");
}
