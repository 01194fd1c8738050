/* As libc++ does from version 18 on, when a bounds check fails. */
int main(void) {
    __builtin_trap();
}
