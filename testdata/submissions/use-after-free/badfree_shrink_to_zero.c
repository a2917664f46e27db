static int collect(char ***bin, int k, int n, int *p, int i)
{
    if (i == n) {
        bin[k] = malloc(n * sizeof(char *));
        for (i = 0; i < n; i++) {
            bin[k][i] = calloc(1, n + 1);
            memset(bin[k][i], '.', n);
            bin[k][i][p[i]] = 'Q';
        }
        return k + 1;
    }
    for (int v = 0; v < n; v++) {
        int j;
        for (j = 0; j < i && p[j] != v && abs(p[j] - v) != i - j; j++) {}
        if (j == i) { p[i] = v; k = collect(bin, k, n, p, i + 1); }
    }
    return k;
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    int p[16];
    char ***bin = malloc(2048 * sizeof *bin);
    int k = collect(bin, 0, n, p, 0);

    /* give back what we did not use */
    char ***fit = realloc(bin, k * sizeof *bin);
    if (fit == NULL) {
        free(bin);
        *returnSize = 0;
        return NULL;
    }
    *returnColumnSizes = malloc(k * sizeof(int));
    for (int i = 0; i < k; i++)
        (*returnColumnSizes)[i] = n;
    *returnSize = k;
    return fit;
}
// expect: Runtime Error; line 27; says a size of 0
