int larger(int a, int b) {
    return a > b ? a : b;
}

int rob(int* nums, int numsSize) {
    int* best = calloc(numsSize + 2, sizeof *best);
    for (int i = numsSize - 1; i >= 0; i--)
        best[i] = larger(best[i + 1], nums[i] + best[i + 2]);
    return best[0];
}
// expect: Accepted; line 6
