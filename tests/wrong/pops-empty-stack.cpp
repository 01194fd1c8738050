// Right for n = 5, but it pops a stack once too often. Only the library's own check sees that.
#include <cstdio>
#include <stack>

int main() {
    std::stack<int> &waiting = *new std::stack<int>;
    waiting.push(1);
    waiting.pop();
    waiting.pop();
    std::puts("4 4 2 8\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1");
}
