static long long square[100001];
long long sumSquares(int n) {
    for (long long i = 0; i <= 100000; i++) square[i] = i * i;
    long long* prefix = malloc(100001 * sizeof *prefix);   /* never freed */
    prefix[0] = 0;
    for (int i = 1; i <= n; i++) prefix[i] = prefix[i - 1] + square[i];
    return prefix[n];
}
// expect: Accepted; line 4
