int** generate(int numRows, int* returnSize, int** returnColumnSizes) {
    int** rows = malloc(numRows * sizeof *rows);
    *returnColumnSizes = malloc(numRows * sizeof(int));
    for (int r = 0; r < numRows; r++) {
        rows[r] = malloc((r + 1) * sizeof(int));
        (*returnColumnSizes)[r] = numRows;
        for (int c = 0; c <= r; c++)
            rows[r][c] = c == 0 || c == r ? 1 : rows[r - 1][c - 1] + rows[r - 1][c];
    }
    *returnSize = numRows;
    return rows;
}
// expect: Runtime Error; line 3 or 5 or 6
