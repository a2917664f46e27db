// 36. Valid Sudoku

bool isValidSudoku(char** board, int boardSize, int* boardColSize) {
    bool inRow[9][9] = {{false}};
    bool inCol[9][9] = {{false}};
    bool inBox[9][9] = {{false}};
    for (int row = 0; row < 9; row++) {
        for (int col = 0; col < 9; col++) {
            if (board[row][col] == '.') {
                continue;
            }
            int digit = board[row][col] - '1';
            int box = row / 3 * 3 + col / 3;
            if (inRow[row][digit] || inCol[col][digit] || inBox[box][digit]) {
                return false;
            }
            inRow[row][digit] = true;
            inCol[col][digit] = true;
            inBox[box][digit] = true;
        }
    }
    return true;
}
