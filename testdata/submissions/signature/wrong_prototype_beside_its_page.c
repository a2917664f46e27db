int sink(char** grid, int rows, int cols, int r, int c) {
    if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] != 1) return 0;
    grid[r][c] = 0;
    return 1 + sink(grid, rows, cols, r + 1, c) + sink(grid, rows, cols, r - 1, c) +
           sink(grid, rows, cols, r, c + 1) + sink(grid, rows, cols, r, c - 1);
}
int maxAreaOfIsland(char** grid, int gridSize, int* gridColSize) {
    int best = 0;
    for (int r = 0; r < gridSize; r++)
        for (int c = 0; c < gridColSize[r]; c++) {
            int area = sink(grid, gridSize, gridColSize[0], r, c);
            if (area > best) best = area;
        }
    return best;
}
// expect: Compile Error; line 7
