// 64. Minimum Path Sum

int minPathSum(int** grid, int gridSize, int* gridColSize) {
    int cols = gridColSize[0];
    int best[cols];
    for (int col = 0; col < cols; col++) {
        best[col] = grid[0][col] + (col > 0 ? best[col - 1] : 0);
    }
    for (int row = 1; row < gridSize; row++) {
        for (int col = 0; col < cols; col++) {
            if (col > 0 && best[col - 1] < best[col]) {
                best[col] = best[col - 1];
            }
            best[col] += grid[row][col];
        }
    }
    return best[cols - 1];
}
