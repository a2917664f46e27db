// 130. Surrounded Regions

static void markSafe(char** board, int rows, int cols, int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || board[row][col] != 'O') {
        return;
    }
    board[row][col] = 'S';
    markSafe(board, rows, cols, row - 1, col);
    markSafe(board, rows, cols, row + 1, col);
    markSafe(board, rows, cols, row, col - 1);
    markSafe(board, rows, cols, row, col + 1);
}

void solve(char** board, int boardSize, int* boardColSize) {
    int rows = boardSize;
    int cols = boardColSize[0];
    for (int row = 0; row < rows; row++) {
        markSafe(board, rows, cols, row, 0);
        markSafe(board, rows, cols, row, cols - 1);
    }
    for (int col = 0; col < cols; col++) {
        markSafe(board, rows, cols, 0, col);
        markSafe(board, rows, cols, rows - 1, col);
    }
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            board[row][col] = board[row][col] == 'S' ? 'O' : 'X';
        }
    }
}
