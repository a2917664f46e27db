// 289. Game of Life

// Bit 0 of a cell is its present state, and bit 1 its next.
static int livingAround(int** board, int rows, int columns, int row, int column) {
    int count = -(board[row][column] & 1);
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = column - 1; c <= column + 1; c++) {
            if (r >= 0 && r < rows && c >= 0 && c < columns) {
                count += board[r][c] & 1;
            }
        }
    }
    return count;
}

void gameOfLife(int** board, int boardSize, int* boardColSize) {
    int columns = boardColSize[0];
    for (int row = 0; row < boardSize; row++) {
        for (int column = 0; column < columns; column++) {
            int count = livingAround(board, boardSize, columns, row, column);
            if (count == 3 || (count == 2 && board[row][column])) {
                board[row][column] |= 2;
            }
        }
    }
    for (int row = 0; row < boardSize; row++) {
        for (int column = 0; column < columns; column++) {
            board[row][column] >>= 1;
        }
    }
}
