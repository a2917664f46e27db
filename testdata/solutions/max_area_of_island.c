// 695. Max Area of Island

static int sink(int** grid, int rows, int cols, int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] == 0) {
        return 0;
    }
    grid[row][col] = 0;
    int area = 1;
    area += sink(grid, rows, cols, row - 1, col);
    area += sink(grid, rows, cols, row + 1, col);
    area += sink(grid, rows, cols, row, col - 1);
    area += sink(grid, rows, cols, row, col + 1);
    return area;
}

int maxAreaOfIsland(int** grid, int gridSize, int* gridColSize) {
    int cols = gridColSize[0];
    int best = 0;
    for (int row = 0; row < gridSize; row++) {
        for (int col = 0; col < cols; col++) {
            int area = sink(grid, gridSize, cols, row, col);
            if (area > best) {
                best = area;
            }
        }
    }
    return best;
}
