static int at[9];

static int fits(int r, int c) {
    for (int k = 0; k < r; k++)
        if (at[k] == c || abs(at[k] - c) == r - k) return 0;
    return 1;
}

static void walk(int n, int r, char ***all, int *found) {
    if (r == n) {
        char **pic = malloc(n * sizeof *pic);
        for (int k = 0; k < n; k++) {
            pic[k] = calloc(n + 1, 1);
            memset(pic[k], '.', n);
            pic[k][at[k]] = 'Q';
        }
        all[(*found)++] = pic;
        return;
    }
    for (int c = 0; c < n; c++)
        if (fits(r, c)) {
            at[r] = c;
            walk(n, r + 1, all, found);
        }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    char ***all = malloc(400 * sizeof *all);
    *returnColumnSizes = malloc(400 * sizeof(int));
    char **pad = malloc(n * sizeof *pad);
    for (int k = 0; k < n; k++) pad[k] = malloc(n);
    *returnSize = 0;
    walk(n, 0, all, returnSize);
    int *widths = malloc(400 * sizeof(int));
    for (int k = 0; k < *returnSize; k++) widths[k] = n;
    *returnColumnSizes = widths;
    return all;
}
// expect: Accepted; line 29; says line 31 before the one from line 30
