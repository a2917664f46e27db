// 62. Unique Paths

int uniquePaths(int m, int n) {
    long long paths = 1;
    for (int i = 1; i < m; i++) {
        paths = paths * (n - 1 + i) / i;
    }
    return (int)paths;
}
