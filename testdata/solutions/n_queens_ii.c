// 52. N-Queens II

// The masks hold the squares of this row attacked along a column and along each diagonal.
static int countPlacements(unsigned all, unsigned cols, unsigned left, unsigned right) {
    if (cols == all) {
        return 1;
    }
    int count = 0;
    unsigned safe = all & ~(cols | left | right);
    while (safe != 0) {
        unsigned queen = safe & -safe;
        safe ^= queen;
        count += countPlacements(all, cols | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return count;
}

int totalNQueens(int n) {
    return countPlacements((1u << n) - 1, 0, 0, 0);
}
