// 2352. Equal Row and Column Pairs

int equalPairs(int** grid, int gridSize, int* gridColSize) {
    int pairs = 0;
    for (int row = 0; row < gridSize; row++) {
        for (int column = 0; column < gridSize; column++) {
            int same = 0;
            while (same < gridSize && grid[row][same] == grid[same][column]) {
                same++;
            }
            pairs += same == gridSize;
        }
    }
    return pairs;
}
