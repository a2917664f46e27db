struct frame {
    int next;
    int chosen;
};

static int attacked(const struct frame *st, int depth, int c)
{
    for (int k = 0; k < depth; k++)
        if (st[k].chosen == c || abs(st[k].chosen - c) == depth - k)
            return 1;
    return 0;
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    struct frame *st = malloc((n + 1) * sizeof *st);
    char ***out = NULL;
    int used = 0, room = 0;
    int top = 0;

    st[0].next = 0;
    while (top >= 0) {
        if (top == n) {
            if (used == room) {
                room = room ? room * 2 : 1;
                out = realloc(out, room * sizeof *out);
            }
            out[used] = malloc(n * sizeof **out);
            for (int y = 0; y < n; y++) {
                char *p = out[used][y] = malloc(n + 1);
                for (int x = 0; x < n; x++)
                    *p++ = x == st[y].chosen ? 'Q' : '.';
                *p = 0;
            }
            used++;
            top--;
        } else if (st[top].next == n) {
            top--;
        } else {
            int c = st[top].next++;
            if (!attacked(st, top, c)) {
                st[top++].chosen = c;
                st[top].next = 0;
            }
        }
    }
    free(st);

    int *heights = malloc(used * sizeof *heights);
    for (int k = 0; k < used; k++)
        heights[k] = n;
    *returnColumnSizes = heights;
    *returnSize = used;
    return out;
}
