// 118. Pascal's Triangle

int** generate(int numRows, int* returnSize, int** returnColumnSizes) {
    int** rows = malloc(numRows * sizeof(int*));
    *returnSize = numRows;
    *returnColumnSizes = malloc(numRows * sizeof(int));
    for (int row = 0; row < numRows; row++) {
        (*returnColumnSizes)[row] = row + 1;
        rows[row] = malloc((row + 1) * sizeof(int));
        rows[row][0] = rows[row][row] = 1;
        for (int i = 1; i < row; i++) {
            rows[row][i] = rows[row - 1][i - 1] + rows[row - 1][i];
        }
    }
    return rows;
}
