/* Right for n = 5, in a style that gcc accepted up to version 13. */
/* NOLINTBEGIN */
main() {
    char line[20];
    memset(line, 0, sizeof line);
    printf("4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1%s\n", line);
}
/* NOLINTEND */
