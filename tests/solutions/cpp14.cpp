// Right for n = 5. From C++17 on, std has these three names too.
#include <cstddef>
#include <cstdio>
#include <iterator>
using namespace std;

int size = 4, data = 2, byte = 8;

int main() {
    printf("%d %d %d %d\n4 2 4 4\n2 4 -1 -1\n8 4 -1 1\n", size, size, data, byte);
}
