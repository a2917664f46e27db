typedef struct { int row[9], col[9], box[9]; } Used;

static void toggle(Used *u, int r, int c, int bit) {
    u->row[r] ^= bit;
    u->col[c] ^= bit;
    u->box[r / 3 * 3 + c / 3] ^= bit;
}

static bool search(char **board, Used *u) {
    int best = -1, fewest = 10, choices = 0;
    for (int cell = 0; cell < 81 && fewest > 1; cell++) {
        int r = cell / 9, c = cell % 9;
        if (board[r][c] != '.') continue;
        int open = 511 & ~(u->row[r] | u->col[c] | u->box[r / 3 * 3 + c / 3]);
        int k = __builtin_popcount(open);
        if (k < fewest) best = cell, fewest = k, choices = open;
    }
    if (best < 0 || fewest > 1) return true;
    int r = best / 9, c = best % 9;
    for (int d = 8; d >= 0; d--) {
        if (!(choices >> d & 1)) continue;
        board[r][c] = '1' + d;
        toggle(u, r, c, 1 << d);
        if (search(board, u)) return true;
        toggle(u, r, c, 1 << d);
    }
    board[r][c] = '.';
    return false;
}

void solveSudoku(char** board, int boardSize, int* boardColSize) {
    Used u = {0};
    for (int r = 0; r < boardSize; r++)
        for (int c = 0; c < boardColSize[r]; c++)
            if (board[r][c] != '.') toggle(&u, r, c, 1 << (board[r][c] - '1'));
    search(board, &u);
}
// expect: Wrong Answer
