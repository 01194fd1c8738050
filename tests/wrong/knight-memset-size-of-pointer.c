#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main() {
    int n;
    scanf("%d", &n);
    int *d = malloc((size_t)n * (size_t)n * sizeof(int)), q[625];
    for (int a = 1; a < n; a++) {
        for (int b = 1; b < n; b++) {
            int dx[] = {a, a, -a, -a, b, b, -b, -b}, dy[] = {b, -b, b, -b, a, -a, a, -a}, h = 0,
                t = 0;
            memset(d, -1, sizeof(d)); /* NOLINT: the bug */
            d[0] = 0;
            q[t++] = 0;
            while (h < t) {
                int c = q[h++];
                for (int k = 0; k < 8; k++) {
                    int u = c / n + dx[k], v = c % n + dy[k];
                    if (u >= 0 && v >= 0 && u < n && v < n && d[u * n + v] == -1) {
                        d[u * n + v] = d[c] + 1;
                        q[t++] = u * n + v;
                    }
                }
            }
            printf("%d ", d[n * n - 1]);
        }
        printf("\n");
    }
    free(d);
    return 0;
}
