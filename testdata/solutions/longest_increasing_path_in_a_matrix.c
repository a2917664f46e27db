// 329. Longest Increasing Path in a Matrix

static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int longestFrom(int** matrix, int rows, int cols, int* known, int row, int col) {
    if (known[row * cols + col] > 0) {
        return known[row * cols + col];
    }
    int best = 0;
    for (int i = 0; i < 4; i++) {
        int r = row + STEPS[i][0];
        int c = col + STEPS[i][1];
        if (r >= 0 && r < rows && c >= 0 && c < cols && matrix[r][c] > matrix[row][col]) {
            best = larger(best, longestFrom(matrix, rows, cols, known, r, c));
        }
    }
    known[row * cols + col] = best + 1;
    return best + 1;
}

int longestIncreasingPath(int** matrix, int matrixSize, int* matrixColSize) {
    int cols = matrixColSize[0];
    int* known = calloc(matrixSize * cols, sizeof(int));
    int best = 0;
    for (int row = 0; row < matrixSize; row++) {
        for (int col = 0; col < cols; col++) {
            best = larger(best, longestFrom(matrix, matrixSize, cols, known, row, col));
        }
    }
    free(known);
    return best;
}
