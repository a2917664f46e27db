int* divisors(int n, int* returnSize) {
    int* out = malloc(n * sizeof *out);
    *returnSize = 0;
    for (int d = n; d > 0; d--)
        if (n % d == 0) out[(*returnSize)++] = d;
    return out;
}
// expect: says cannot tell whether
