// 79. Word Search

static bool trace(char** board, int rows, int cols, int row, int col, const char* word) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || board[row][col] != word[0]) {
        return false;
    }
    if (word[1] == '\0') {
        return true;
    }
    board[row][col] = '#';
    bool found = trace(board, rows, cols, row - 1, col, word + 1) ||
                 trace(board, rows, cols, row + 1, col, word + 1) ||
                 trace(board, rows, cols, row, col - 1, word + 1) ||
                 trace(board, rows, cols, row, col + 1, word + 1);
    board[row][col] = word[0];
    return found;
}

bool exist(char** board, int boardSize, int* boardColSize, char* word) {
    int cols = boardColSize[0];
    for (int row = 0; row < boardSize; row++) {
        for (int col = 0; col < cols; col++) {
            if (trace(board, boardSize, cols, row, col, word)) {
                return true;
            }
        }
    }
    return false;
}
