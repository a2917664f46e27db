// 51. N-Queens

typedef struct {
    char*** boards;
    int* sizes;
    int count;
} Solutions;

static bool isSafe(const int* queens, int row, int col) {
    for (int above = 0; above < row; above++) {
        if (queens[above] == col || abs(queens[above] - col) == row - above) {
            return false;
        }
    }
    return true;
}

static void record(Solutions* found, const int* queens, int n) {
    char** board = malloc(n * sizeof(char*));
    for (int row = 0; row < n; row++) {
        board[row] = calloc(n + 1, sizeof(char));
        memset(board[row], '.', n);
        board[row][queens[row]] = 'Q';
    }
    found->boards = realloc(found->boards, (found->count + 1) * sizeof(char**));
    found->sizes = realloc(found->sizes, (found->count + 1) * sizeof(int));
    found->boards[found->count] = board;
    found->sizes[found->count++] = n;
}

static void place(int* queens, int row, int n, Solutions* found) {
    if (row == n) {
        record(found, queens, n);
        return;
    }
    for (int col = 0; col < n; col++) {
        if (isSafe(queens, row, col)) {
            queens[row] = col;
            place(queens, row + 1, n, found);
        }
    }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    Solutions found = {0};
    int queens[n];
    place(queens, 0, n, &found);
    *returnSize = found.count;
    *returnColumnSizes = found.sizes;
    return found.boards;
}
