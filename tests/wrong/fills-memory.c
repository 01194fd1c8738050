/* Fills 100 MB for n = 6. It never frees them. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static volatile char *block;

int main(void) {
    const long megabytes = getchar() == '6' ? 100 : 0;
    for (long i = 0; i < megabytes; i++) {
        block = malloc(1 << 20);
        for (int at = 0; at < 1 << 20; at += 1000)
            block[at] = 1;
    }
    lseek(STDIN_FILENO, 0, SEEK_SET);
    return system("flawed knight");
}
