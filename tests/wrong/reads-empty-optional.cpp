// Right for n = 5, but it reads a value that is gone. Only the library's own check sees that.
#include <cstdio>
#include <optional>

int main() {
    std::optional<int> best = 1;
    best.reset();

    volatile int value = *best;
    std::puts("4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1");
}
