// 778. Swim in Rising Water

static bool canCross(int** grid, int n, int level, bool* seen, int row, int col) {
    if (row < 0 || row >= n || col < 0 || col >= n) {
        return false;
    }
    if (seen[row * n + col] || grid[row][col] > level) {
        return false;
    }
    if (row == n - 1 && col == n - 1) {
        return true;
    }
    seen[row * n + col] = true;
    return canCross(grid, n, level, seen, row + 1, col) ||
           canCross(grid, n, level, seen, row, col + 1) ||
           canCross(grid, n, level, seen, row - 1, col) ||
           canCross(grid, n, level, seen, row, col - 1);
}

int swimInWater(int** grid, int gridSize, int* gridColSize) {
    bool seen[gridSize * gridSize];
    int low = 0;
    int high = gridSize * gridSize - 1;
    while (low < high) {
        int level = (low + high) / 2;
        memset(seen, 0, sizeof(seen));
        if (canCross(grid, gridSize, level, seen, 0, 0)) {
            high = level;
        } else {
            low = level + 1;
        }
    }
    return low;
}
