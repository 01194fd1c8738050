#include <pthread.h>

static void *spin(void *nothing) {
    (void)nothing;
    for (;;) {
    }
}

int main(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, spin, NULL);
    spin(NULL);
}
