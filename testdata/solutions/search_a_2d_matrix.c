// 74. Search a 2D Matrix

bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target) {
    int cols = matrixColSize[0];
    int low = 0;
    int high = matrixSize * cols - 1;
    while (low <= high) {
        int middle = (low + high) / 2;
        int value = matrix[middle / cols][middle % cols];
        if (value == target) {
            return true;
        }
        if (value < target) {
            low = middle + 1;
        } else {
            high = middle - 1;
        }
    }
    return false;
}
