// path[r] holds the text of row r; a branch that found nothing frees its row
static int branch(int n, int r, char **path, char ***res, int have) {
    if (r == n) {
        res[have] = malloc(n * sizeof(char *));
        memcpy(res[have], path, n * sizeof(char *));
        return have + 1;
    }
    for (int c = 0; c < n; c++) {
        bool safe = true;
        for (int i = 0; i < r && safe; i++) {
            int d = abs((int)strcspn(path[i], "Q") - c);
            safe = d != 0 && d != r - i;
        }
        if (!safe) continue;
        path[r] = calloc(n + 1, 1);
        memset(path[r], '.', n);
        path[r][c] = 'Q';
        int before = have;
        have = branch(n, r + 1, path, res, have);
        if (have == before) free(path[r]);
    }
    return have;
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    char *path[9];
    char ***res = malloc(500 * sizeof(char **));
    int total = branch(n, 0, path, res, 0);
    int *cols = malloc(total * sizeof(int));
    for (int i = 0; i < total; i++) cols[i] = n;
    *returnSize = total;
    *returnColumnSizes = cols;
    return res;
}
// expect: Accepted; line 5
