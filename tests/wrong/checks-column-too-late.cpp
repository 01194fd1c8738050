// Looks at a square before it checks that its column is on the board.
#include <iostream>
#include <queue>
#include <vector>

int leaps(int n, int a, int b) {
    std::vector<std::vector<int>> d(n, std::vector<int>(n, -1));
    std::queue<std::pair<int, int>> waiting;
    d[0][0] = 0;
    for (waiting.push({0, 0}); !waiting.empty(); waiting.pop()) {
        const auto [row, col] = waiting.front();
        for (int move = 0; move < 8; move++) {
            const int u = row + (move & 1 ? a : b) * (move & 2 ? -1 : 1);
            const int v = col + (move & 1 ? b : a) * (move & 4 ? -1 : 1);
            if (u >= 0 && u < n && d[u][v] < 0 && v >= 0 && v < n) {
                d[u][v] = d[row][col] + 1;
                waiting.push({u, v});
            }
        }
    }
    return d[n - 1][n - 1];
}

int main() {
    int n = 0;
    std::cin >> n;
    for (int a = 1; a < n; a++)
        for (int b = 1; b < n; b++)
            std::cout << leaps(n, a, b) << (b < n - 1 ? ' ' : '\n');
}
