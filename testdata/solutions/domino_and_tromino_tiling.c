// 790. Domino and Tromino Tiling

enum { MODULUS = 1000000007 };

int numTilings(int n) {
    // The ways to cover one column fewer, these columns, and these and one more square.
    long long shorter = 0;
    long long flush = 1;
    long long jutting = 0;
    for (int column = 0; column < n; column++) {
        long long longer = (flush + shorter + jutting) % MODULUS;
        jutting = (jutting + 2 * shorter) % MODULUS;
        shorter = flush;
        flush = longer;
    }
    return flush;
}
