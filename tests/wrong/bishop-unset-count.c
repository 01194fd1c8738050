#include <stdio.h>
#include <stdlib.h>
int R[11], C[11], used[11], best = 1000000, K;
static void go(int r, int c, int k, int t) {
    if (t >= best)
        return;
    if (k == K) {
        best = t;
        return;
    }
    for (int i = 0; i < K; i++)
        if (!used[i]) {
            int a = abs(r - R[i]), b = abs(c - C[i]);
            used[i] = 1;
            go(R[i], C[i], k + 1, t + (a > b ? a : b));
            used[i] = 0;
        }
}
int main() {
    int n, r, c, cnt;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int x;
            scanf("%d", &x);
            if (x == 1) {
                R[cnt] = i; /* NOLINT: the bug */
                C[cnt] = j;
                cnt++;
            }
            if (x == 2)
                r = i, c = j;
        }
    K = cnt; /* NOLINT: likewise */
    for (int i = 0; i < K; i++)
        if ((R[i] + C[i] + r + c) % 2) {
            puts("Shorei");
            return 0;
        }
    go(r, c, 0, 0);
    printf("Undertaker\n%d\n", best);
}
