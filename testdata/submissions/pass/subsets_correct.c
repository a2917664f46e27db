int** subsets(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    int total = 1 << numsSize;
    int **sets = malloc(total * sizeof *sets);
    int *sizes = malloc(total * sizeof *sizes);
    for (int k = 0; k < total; k++) {
        int mask = (total - 1) ^ k ^ (k >> 1);
        sets[k] = malloc(__builtin_popcount(mask) * sizeof(int));
        sizes[k] = 0;
        for (int i = numsSize - 1; i >= 0; i--)
            if (mask >> i & 1) sets[k][sizes[k]++] = nums[i];
    }
    *returnSize = total;
    *returnColumnSizes = sizes;
    return sets;
}
