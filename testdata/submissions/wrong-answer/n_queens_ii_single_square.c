static int ways(int full, int down, int left, int right) {
    if (down == full) return 1;
    int sum = 0;
    for (int open = full & ~(down | left | right); open; open &= open - 1) {
        int bit = open & -open;
        sum += ways(full, down | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return sum;
}

int totalNQueens(int n) {
    if (n < 4) return 0;
    int full = (1 << n) - 1, sum = 0;
    for (int c = 0; c < n / 2; c++)
        sum += 2 * ways(full, 1 << c, 2 << c, (1 << c) >> 1);
    if (n % 2 == 1) {
        int mid = 1 << (n / 2);
        sum += ways(full, mid, mid << 1, mid >> 1);
    }
    return sum;
}
// expect: Wrong Answer
