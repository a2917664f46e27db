#define REP(i, n) for (int i = 0; i < (n); ++i)
int X[20], A[40], B[40], P[20], T;
char ***R;
void f(int n, int y) {
    if (y == n) {
        R[T] = malloc(n * sizeof(char *));
        REP(i, n) { R[T][i] = calloc(n + 1, 1); REP(j, n) R[T][i][j] = P[i] ^ j ? '.' : 'Q'; }
        T++;
        return;
    }
    REP(x, n) if (!(X[x] + A[x + y] + B[x - y + n])) {
        X[x]++, A[x + y]++, B[x - y + n]++, P[y] = x;
        f(n, y + 1);
        X[x]--, A[x + y]--, B[x - y + n]--;
    }
}
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    R = malloc(999 * sizeof(char **)), T = 0;
    f(n, 0);
    *returnColumnSizes = malloc(T * sizeof(int));
    memset(*returnColumnSizes, n, T * sizeof(int));
    *returnSize = T;
    return R;
}
// expect: Runtime Error; line 21; says memset fills bytes
