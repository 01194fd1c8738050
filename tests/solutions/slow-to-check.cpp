// Right for the bishop. It needs C++20, and the debug mode of vector is too slow for 10 enemies.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n = 0;
    cin >> n;
    vector<complex<int>> enemies;
    complex<int> bishop;
    for (const int square : views::iota(0, n * n)) {
        int cell = 0;
        cin >> cell;
        if (cell == 1)
            enemies.emplace_back(square / n, square % n);
        if (cell == 2)
            bishop = {square / n, square % n};
    }
    const auto is_stray = [&](auto enemy) { return (real(enemy - bishop) + imag(enemy - bishop)) % 2; };
    if (ranges::any_of(enemies, is_stray)) {
        cout << "Shorei\n";
        return 0;
    }
    vector<int> order(enemies.size());
    iota(order.begin(), order.end(), 0);
    int best = INT_MAX;
    do {
        int time = 0;
        auto here = bishop;
        for (const int i : order) {
            time += max(abs(real(enemies[i] - here)), abs(imag(enemies[i] - here)));
            here = enemies[i];
        }
        best = min(best, time);
    } while (next_permutation(order.begin(), order.end()));
    cout << "Undertaker\n" << best << '\n';
}
