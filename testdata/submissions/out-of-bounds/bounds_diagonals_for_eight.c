#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* adapted from Wirth's eight queens program */
static int a[9];
static int b[15];
static int c[17];
static int x[9];

static void try(int n, int i, char ***sol, int *k)
{
    for (int j = 0; j < n; j++) {
        if (a[j] || b[i + j] || c[i - j + 8])
            continue;
        x[i] = j;
        a[j] = b[i + j] = c[i - j + 8] = 1;
        if (i < n - 1) {
            try(n, i + 1, sol, k);
        } else {
            char **s = sol[(*k)++] = malloc(n * sizeof *s);
            for (int r = 0; r < n; r++)
                (s[r] = strndup(".........", n))[x[r]] = 'Q';
        }
        a[j] = b[i + j] = c[i - j + 8] = 0;
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    char ***sol = malloc(724 * sizeof *sol);
    *returnSize = 0;
    try(n, 0, sol, returnSize);
    *returnColumnSizes = malloc(724 * sizeof(int));
    for (int i = 0; i < 724; i++)
        (*returnColumnSizes)[i] = n;
    return sol;
}

int main(void)
{
    int k, *w;
    char ***s = solveNQueens(8, &k, &w);
    for (int r = 0; r < 8; r++)
        puts(s[0][r]);
    return k != 92;
}
// expect: Runtime Error; line 7
