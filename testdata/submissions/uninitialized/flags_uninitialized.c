typedef struct {
    int n, count, capacity;
    int queen[9];
    bool column[9], down[17], up[17];
    char ***boards;
} Search;

static void record(Search *s) {
    if (s->count == s->capacity) {
        s->capacity *= 2;
        s->boards = realloc(s->boards, s->capacity * sizeof(char **));
    }
    char **board = malloc(s->n * sizeof(char *));
    for (int r = 0; r < s->n; r++) {
        board[r] = malloc(s->n + 1);
        memset(board[r], '.', s->n);
        board[r][s->queen[r]] = 'Q';
        board[r][s->n] = '\0';
    }
    s->boards[s->count++] = board;
}

static void place(Search *s, int row) {
    if (row == s->n) {
        record(s);
        return;
    }
    for (int c = 0; c < s->n; c++) {
        int d = row - c + s->n - 1, u = row + c;
        if (s->column[c] || s->down[d] || s->up[u]) continue;
        s->queen[row] = c;
        s->column[c] = s->down[d] = s->up[u] = true;
        place(s, row + 1);
        s->column[c] = s->down[d] = s->up[u] = false;
    }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    Search s;
    s.n = n;
    s.count = 0;
    s.capacity = 4;
    s.boards = malloc(s.capacity * sizeof(char **));
    place(&s, 0);
    *returnSize = s.count;
    *returnColumnSizes = malloc(s.count * sizeof(int));
    for (int i = 0; i < s.count; i++)
        (*returnColumnSizes)[i] = n;
    return s.boards;
}
// expect: Accepted or Wrong Answer or Runtime Error; line 30 or 39
