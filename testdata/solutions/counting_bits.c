// 338. Counting Bits

int* countBits(int n, int* returnSize) {
    int* counts = malloc((n + 1) * sizeof(int));
    counts[0] = 0;
    for (int i = 1; i <= n; i++) {
        counts[i] = counts[i / 2] + i % 2;
    }
    *returnSize = n + 1;
    return counts;
}
