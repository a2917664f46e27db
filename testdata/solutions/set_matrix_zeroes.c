// 73. Set Matrix Zeroes

void setZeroes(int** matrix, int matrixSize, int* matrixColSize) {
    int cols = matrixColSize[0];
    bool* zeroRow = calloc(matrixSize, sizeof(bool));
    bool* zeroCol = calloc(cols, sizeof(bool));
    for (int row = 0; row < matrixSize; row++) {
        for (int col = 0; col < cols; col++) {
            if (matrix[row][col] == 0) {
                zeroRow[row] = true;
                zeroCol[col] = true;
            }
        }
    }
    for (int row = 0; row < matrixSize; row++) {
        for (int col = 0; col < cols; col++) {
            if (zeroRow[row] || zeroCol[col]) {
                matrix[row][col] = 0;
            }
        }
    }
    free(zeroRow);
    free(zeroCol);
}
