// 221. Maximal Square

static int min(int a, int b) {
    return a < b ? a : b;
}

int maximalSquare(char** matrix, int matrixSize, int* matrixColSize) {
    int sides[301] = {0};  // of the largest square that ends in each column, counted from 1
    int best = 0;
    for (int row = 0; row < matrixSize; row++) {
        int diagonal = 0;
        for (int column = 1; column <= matrixColSize[row]; column++) {
            int above = sides[column];
            int side = 1 + min(diagonal, min(above, sides[column - 1]));
            sides[column] = matrix[row][column - 1] == '1' ? side : 0;
            diagonal = above;
            if (sides[column] > best) {
                best = sides[column];
            }
        }
    }
    return best * best;
}
