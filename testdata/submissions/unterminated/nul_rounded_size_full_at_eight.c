#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *xcalloc(size_t count, size_t size)
{
    void *mem = calloc(count, size);
    if (mem == NULL) abort();
    return mem;
}

/* keep blocks word aligned */
#define ROUND8(x) (((x) + 7) & ~7)

static char *make_row(int width, int queen)
{
    char *row = xcalloc(ROUND8(width), 1);
    for (int i = 0; i < width; i++)
        row[i] = i == queen ? 'Q' : '.';
    return row;
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    struct frame { int todo, c, l, r, x; } st[10] = {{(1 << n) - 1}}, *f = st;
    char ***res = xcalloc(512, sizeof *res);
    int *heights = xcalloc(512, sizeof *heights), k = 0;

    for (;;) {
        if (!f->todo) {
            if (f == st) break;
            f--;
            continue;
        }
        f->x = __builtin_ctz(f->todo);
        int b = 1 << f->x;
        f->todo -= b;
        if (f - st == n - 1) {
            res[k] = xcalloc(n, sizeof **res);
            for (int y = 0; y < n; y++) res[k][y] = make_row(n, st[y].x);
            heights[k++] = n;
        } else {
            f[1] = (struct frame){0, f->c | b, (f->l | b) << 1, (f->r | b) >> 1};
            f++;
            f->todo = ~(f->c | f->l | f->r) & ((1 << n) - 1);
        }
    }
    *returnSize = k;
    *returnColumnSizes = heights;
    return res;
}
// expect: Runtime Error; line 17
