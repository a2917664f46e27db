#include <stdlib.h>
#include <string.h>

void mark(int n, int heat[n][n], int r, int c, int by) {
    for (int d = 1; r + d < n; d++) {
        heat[r + d][c] += by;
        if (c - d >= 0) heat[r + d][c - d] += by;
        if (c + d < n) heat[r + d][c + d] += by;
    }
}

int fill(int n, char pic[n][n + 1], int heat[n][n], int r, char ***sol, int cnt) {
    if (r == n) {
        char **snap = malloc(sizeof(char *[n]));
        for (int i = 0; i < n; i++)
            snap[i] = strdup(pic[i]);
        sol[cnt] = snap;
        return cnt + 1;
    }
    for (int c = 0; c < n; c++) {
        if (heat[r][c] > 0) continue;
        pic[r][c] = 'Q';
        mark(n, heat, r, c, +1);
        cnt = fill(n, pic, heat, r + 1, sol, cnt);
        mark(n, heat, r, c, -1);
        pic[r][c] = '.';
    }
    return cnt;
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    char pic[n][n + 1];
    int heat[n][n];
    memset(heat, 0, n * n);
    memset(pic, '.', sizeof pic);
    for (int i = 0; i < n; i++) pic[i][n] = '\0';

    char ***sol = malloc(sizeof(char **) << n);
    int cnt = fill(n, pic, heat, 0, sol, 0);

    int *dims = malloc(sizeof(int) * (cnt + 1));
    for (int i = 0; i < cnt; i++) dims[i] = n;
    *returnColumnSizes = dims;
    *returnSize = cnt;
    return sol;
}
// expect: Accepted or Wrong Answer or Runtime Error; line 21 or 33 or 34
