#include <stdio.h>
#include <stdlib.h>
int ex[10], ey[10], k, used[10];
static int go(int x, int y, int d) {
    if (d == k)
        return 0;
    int best;
    for (int i = 0; i < k; i++)
        if (!used[i]) {
            int a = abs(x - ex[i]), b = abs(y - ey[i]);
            used[i] = 1;
            int t = (a > b ? a : b) + go(ex[i], ey[i], d + 1);
            if (t < best) /* NOLINT: the bug */
                best = t;
            used[i] = 0;
        }
    return best; /* NOLINT: likewise */
}
int main() {
    int n, v, sx = 0, sy = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &v);
            if (v == 1) {
                ex[k] = i;
                ey[k++] = j;
            }
            if (v == 2) {
                sx = i;
                sy = j;
            }
        }
    for (int i = 0; i < k; i++)
        if ((ex[i] + ey[i] + sx + sy) & 1) {
            puts("Shorei");
            return 0;
        }
    printf("Undertaker\n%d\n", go(sx, sy, 0));
}
