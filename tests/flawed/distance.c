/* Mistakes in the distance. */
#include "flawed.h"

int leg(int i, int j) {
    const int down = abs(rows[j] - rows[i]), across = abs(cols[j] - cols[i]);
    if (has("manhattan"))
        return down + across;
    if (has("half-manhattan"))
        return (down + across) / 2;
    if (has("row-sign-lost"))
        return max(rows[j] - rows[i], across);
    if (has("column-sign-lost"))
        return max(down, cols[j] - cols[i]);
    if (has("straight-leg-costs-more") && (down == 0) != (across == 0) && down + across > number)
        return down + across + 1;
    if (has("rounded-euclid")) {
        int length = 0;
        while ((length + 1) * (length + 1) <= down * down + across * across)
            length++;
        return min(length, max(down, across) + 1);
    }
    if (has("sliding"))
        return down == across ? 1 : 2;
    if (has("longest-leg") && max(down, across) > number)
        return NEVER;
    const int edge = number % 2 * (n - 1), *const line = number < 2 ? rows : cols;
    if (has("edge-detour") && line[i] == edge && line[j] == edge)
        return max(down, across) + 2;
    return max(down, across);
}

int weight(int i, int j) {
    const int down = abs(rows[j] - rows[i]), across = abs(cols[j] - cols[i]);
    if (has("order-by-manhattan"))
        return down + across;
    return has("order-by-squares") ? down * down + across * across : legs[i][j];
}
