typedef struct { void **items; int n; } Vec;

void vec_push(Vec *v, void *item) {
    v->items = realloc(v->items, (v->n + 1) * sizeof(void *));
    v->items[v->n++] = item;
}

void publish(Vec *v, int *q, int n) {
    char *board[n];
    for (int i = 0; i < n; i++) {
        board[i] = strndup(".........", n);
        board[i][q[i]] = 'Q';
    }
    vec_push(v, board);
}

void queens(Vec *v, int *q, int n, int k) {
    if (k == n) { publish(v, q, n); return; }
    for (int c = 0, j; c < n; c++) {
        for (j = k - 1; j >= 0; j--)
            if (q[j] == c || abs(c - q[j]) == k - j) break;
        if (j == -1) { q[k] = c; queens(v, q, n, k + 1); }
    }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    Vec v = {0};
    int q[9];
    queens(&v, q, n, 0);
    *returnSize = v.n;
    *returnColumnSizes = malloc(v.n * sizeof(int));
    for (int i = 0; i < v.n; i++) (*returnColumnSizes)[i] = n;
    return (char ***)v.items;
}
// expect: Runtime Error; line 14
