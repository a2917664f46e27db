// 200. Number of Islands

static void sink(char** grid, int rows, int cols, int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || grid[row][col] != '1') {
        return;
    }
    grid[row][col] = '0';
    sink(grid, rows, cols, row - 1, col);
    sink(grid, rows, cols, row + 1, col);
    sink(grid, rows, cols, row, col - 1);
    sink(grid, rows, cols, row, col + 1);
}

int numIslands(char** grid, int gridSize, int* gridColSize) {
    int cols = gridColSize[0];
    int islands = 0;
    for (int row = 0; row < gridSize; row++) {
        for (int col = 0; col < cols; col++) {
            if (grid[row][col] == '1') {
                islands++;
                sink(grid, gridSize, cols, row, col);
            }
        }
    }
    return islands;
}
