/* The first walk only counts; the second one writes the boards. */
static void walk(int n, int depth, unsigned down, unsigned left, unsigned right,
                 unsigned char *files, char ***dest, int *seen)
{
    if (depth == n)
    {
        if (dest != NULL)
        {
            for (int r = 0; r < n; r++)
                dest[*seen][r][files[r]] = 'Q';
        }
        *seen += 1;
        return;
    }
    unsigned open = ~(down | left | right) & ((1u << n) - 1);
    while (open)
    {
        unsigned low = open & -open;
        open -= low;
        files[depth] = __builtin_ctz(low);
        walk(n, depth + 1, down | low, (left | low) << 1, (right | low) >> 1, files, dest, seen);
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    unsigned char files[16];
    int wanted = 0;
    walk(n, 0, 0, 0, 0, files, NULL, &wanted);

    assert(wanted > 0);
    char ***all = calloc(wanted, sizeof(char **));
    *returnColumnSizes = calloc(wanted, sizeof(int));
    for (int b = 0; b < wanted; b++)
    {
        (*returnColumnSizes)[b] = n;
        all[b] = calloc(n, sizeof(char *));
        for (int r = 0; r < n; r++)
            all[b][r] = memset(calloc(n + 1, 1), '.', n);
    }

    int written = 0;
    walk(n, 0, 0, 0, 0, files, all, &written);
    assert(written == wanted);
    *returnSize = written;
    return all;
}
// expect: Runtime Error; line 31
