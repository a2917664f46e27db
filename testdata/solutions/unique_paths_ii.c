// 63. Unique Paths II

int uniquePathsWithObstacles(int** obstacleGrid, int obstacleGridSize, int* obstacleGridColSize) {
    int columns = obstacleGridColSize[0];
    int paths[100] = {1};
    for (int row = 0; row < obstacleGridSize; row++) {
        for (int column = 0; column < columns; column++) {
            if (obstacleGrid[row][column]) {
                paths[column] = 0;
            } else if (column > 0) {
                paths[column] += paths[column - 1];
            }
        }
    }
    return paths[columns - 1];
}
