char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    char ***bag = malloc(512 * sizeof(char **));
    int inBag = 0;
    int rowOf[n];

    void tryColumn(int c) {
        if (c == n) {
            char **g = malloc(n * sizeof(char *));
            for (int r = 0; r < n; r++) {
                g[r] = calloc(n + 1, 1);
                for (int k = 0; k < n; k++) g[r][k] = rowOf[k] == r ? 'Q' : '.';
            }
            bag[inBag++] = g;
            return;
        }
        for (int r = 0; r < n; r++) {
            int k;
            for (k = 0; k < c; k++)
                if (rowOf[k] == r || rowOf[k] + k == r + c || rowOf[k] - k == r - c) break;
            if (k < c) continue;
            rowOf[c] = r;
            tryColumn(c + 1);
        }
    }

    int byText(const void *a, const void *b) {
        char **x = *(char ***)a, **y = *(char ***)b;
        for (int r = 0; r < n; r++) {
            int diff = strcmp(x[r], y[r]);
            if (diff) return diff;
        }
        return 0;
    }

    tryColumn(0);
    qsort(bag, inBag, sizeof(char **), byText);

    *returnSize = inBag;
    *returnColumnSizes = malloc(512 * sizeof(int));
    memset(*returnColumnSizes, n, inBag * sizeof(int));
    return bag;
}
// expect: Runtime Error; line 8
