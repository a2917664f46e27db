#define REP(i, k) for (int i = 0; i < (k); i++)
#define NEW(type, k) ((type *)malloc((k) * sizeof(type)))
#define BIT(k) (1 << (k))
#define PUSH(v, x)                                          \
    do {                                                    \
        if (v.len == v.cap) {                               \
            v.cap += 16;                                    \
            v.at = realloc(v.at, v.cap * sizeof(*v.at));    \
        }                                                   \
        v.at[v.len++] = (x);                                \
    } while (0)

struct { char ***at; int len, cap; } vec;
int N, q[10], mc, md, ma;

void go(int r) {
    if (r == N) {
        char **b = NEW(char *, N);
        REP(i, N) {
            b[i] = NEW(char, N + 1);
            REP(j, N) b[i][j] = ".Q"[q[i] == j];
            b[i][N] = 0;
        }
        PUSH(vec, b);
        return;
    }
    REP(c, N) {
        int x = BIT(c), y = BIT(r - c + N), z = BIT(r + c);
        if ((mc & x) || (md & y) || (ma & z)) continue;
        mc ^= x, md ^= y, ma ^= z, q[r] = c;
        go(r + 1);
        mc ^= x, md ^= y, ma ^= z;
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    N = n;
    go(0);
    *returnColumnSizes = NEW(int, vec.len);
    REP(i, vec.len) returnColumnSizes[0][i] = n;
    *returnSize = vec.len;
    return vec.at;
}
// expect: Runtime Error; line 13
