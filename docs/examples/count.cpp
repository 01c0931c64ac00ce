// Takes n as its argument, and prints the number of solutions.
#include <cstdlib>
#include <iostream>

long count(unsigned all, unsigned columns, unsigned rising, unsigned falling) {
    long total = columns == all;
    for (unsigned open = all & ~(columns | rising | falling); open; open &= open - 1) {
        unsigned queen = open & -open;
        total += count(all, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
    return total;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    std::cout << count((1u << std::atoi(argv[1])) - 1, 0, 0, 0) << '\n';
}
