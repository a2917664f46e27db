// 54. Spiral Matrix

int* spiralOrder(int** matrix, int matrixSize, int* matrixColSize, int* returnSize) {
    int* result = malloc(matrixSize * matrixColSize[0] * sizeof(int));
    int count = 0;
    int row = 0;
    int col = -1;
    int across = matrixColSize[0];
    int down = matrixSize;
    int direction = 1;
    while (across > 0 && down > 0) {
        for (int i = 0; i < across; i++) {
            col += direction;
            result[count++] = matrix[row][col];
        }
        down--;
        for (int i = 0; i < down; i++) {
            row += direction;
            result[count++] = matrix[row][col];
        }
        across--;
        direction = -direction;
    }
    *returnSize = count;
    return result;
}
