#define MAXN 9

int g_pos[MAXN];
int g_num;

char *RowToString(int n, int row)
{
    char buf[MAXN] = {0};
    for (int i = 0; i < n; i++) {
        buf[i] = (g_pos[row] == i) ? 'Q' : '.';
    }
    return strdup(buf);
}

void Dfs(int n, int row, char ***ret)
{
    if (row == n) {
        ret[g_num] = (char **)malloc(sizeof(char *) * n);
        for (int i = 0; i < n; i++) {
            ret[g_num][i] = RowToString(n, i);
        }
        g_num++;
        return;
    }
    for (int col = 0; col < n; col++) {
        int conflict = 0; /* 冲突个数 */
        for (int i = 0; i < row; i++) {
            conflict += (g_pos[i] == col) + (abs(g_pos[i] - col) == row - i);
        }
        if (conflict == 0) {
            g_pos[row] = col;
            Dfs(n, row + 1, ret);
        }
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes)
{
    char ***ret = (char ***)malloc(sizeof(char **) * 1000);
    g_num = 0;
    Dfs(n, 0, ret);
    *returnSize = g_num;
    *returnColumnSizes = (int *)malloc(sizeof(int) * g_num);
    for (int i = 0; i < g_num; i++) {
        (*returnColumnSizes)[i] = n;
    }
    return ret;
}
// expect: Runtime Error; line 1
