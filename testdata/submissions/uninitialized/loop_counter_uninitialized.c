char ***answers;
int total;

bool safe(char **grid, int n, int row, int col) {
    for (int r; r < row; r++) {
        int gap = row - r;
        if (grid[r][col] == 'Q') return false;
        if (col - gap >= 0 && grid[r][col - gap] == 'Q') return false;
        if (col + gap < n && grid[r][col + gap] == 'Q') return false;
    }
    return true;
}

void backtrack(char **grid, int n, int row) {
    if (row == n) {
        char **copy = malloc(n * sizeof(char *));
        for (int r = 0; r < n; r++) {
            copy[r] = malloc(n + 1);
            strcpy(copy[r], grid[r]);
        }
        answers[total++] = copy;
        return;
    }
    for (int col = 0; col < n; col++) {
        if (!safe(grid, n, row, col)) continue;
        grid[row][col] = 'Q';
        backtrack(grid, n, row + 1);
        grid[row][col] = '.';
    }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    total = 0;
    answers = malloc(400 * sizeof(char **));
    char **grid = malloc(n * sizeof(char *));
    for (int r = 0; r < n; r++) {
        grid[r] = malloc(n + 1);
        memset(grid[r], '.', n);
        grid[r][n] = '\0';
    }
    backtrack(grid, n, 0);
    for (int r = 0; r < n; r++) free(grid[r]);
    free(grid);
    *returnSize = total;
    *returnColumnSizes = malloc(400 * sizeof(int));
    for (int i = 0; i < total; i++) (*returnColumnSizes)[i] = n;
    return answers;
}
// expect: Accepted or Wrong Answer or Runtime Error; line 5
