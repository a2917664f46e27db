// 37. Sudoku Solver

#define ALL_DIGITS 0x1FF

// Bit d of a mask is set when the digit d + 1 is taken.
typedef struct {
    int rows[9];
    int cols[9];
    int boxes[9];
} Taken;

static int boxOf(int row, int col) {
    return row / 3 * 3 + col / 3;
}

static void toggle(Taken* taken, int row, int col, int digit) {
    taken->rows[row] ^= 1 << digit;
    taken->cols[col] ^= 1 << digit;
    taken->boxes[boxOf(row, col)] ^= 1 << digit;
}

static int optionsAt(const Taken* taken, int row, int col) {
    return ALL_DIGITS & ~(taken->rows[row] | taken->cols[col] | taken->boxes[boxOf(row, col)]);
}

// The empty cell with the fewest options, or -1 on a full board.
static int tightestCell(char** board, const Taken* taken) {
    int best = -1;
    int fewest = INT_MAX;
    for (int cell = 0; cell < 81 && fewest > 1; cell++) {
        if (board[cell / 9][cell % 9] == '.') {
            int count = __builtin_popcount(optionsAt(taken, cell / 9, cell % 9));
            if (count < fewest) {
                fewest = count;
                best = cell;
            }
        }
    }
    return best;
}

static bool fill(char** board, Taken* taken) {
    int cell = tightestCell(board, taken);
    if (cell < 0) {
        return true;
    }
    int row = cell / 9;
    int col = cell % 9;
    int options = optionsAt(taken, row, col);
    for (int digit = 0; digit < 9; digit++) {
        if (options & (1 << digit)) {
            board[row][col] = '1' + digit;
            toggle(taken, row, col, digit);
            if (fill(board, taken)) {
                return true;
            }
            toggle(taken, row, col, digit);
        }
    }
    board[row][col] = '.';
    return false;
}

void solveSudoku(char** board, int boardSize, int* boardColSize) {
    Taken taken = {0};
    for (int row = 0; row < 9; row++) {
        for (int col = 0; col < 9; col++) {
            if (board[row][col] != '.') {
                toggle(&taken, row, col, board[row][col] - '1');
            }
        }
    }
    fill(board, &taken);
}
