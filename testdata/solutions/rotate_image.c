// 48. Rotate Image

void rotate(int** matrix, int matrixSize, int* matrixColSize) {
    int last = matrixSize - 1;
    for (int ring = 0; ring < matrixSize / 2; ring++) {
        for (int i = ring; i < last - ring; i++) {
            int saved = matrix[ring][i];
            matrix[ring][i] = matrix[last - i][ring];
            matrix[last - i][ring] = matrix[last - ring][last - i];
            matrix[last - ring][last - i] = matrix[i][last - ring];
            matrix[i][last - ring] = saved;
        }
    }
}
