// 240. Search a 2D Matrix II

bool searchMatrix(int** matrix, int matrixSize, int* matrixColSize, int target) {
    int row = 0, column = matrixColSize[0] - 1;
    while (row < matrixSize && column >= 0) {
        if (matrix[row][column] == target) {
            return true;
        }
        if (matrix[row][column] < target) {
            row++;
        } else {
            column--;
        }
    }
    return false;
}
