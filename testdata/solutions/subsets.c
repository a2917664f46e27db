// 78. Subsets

int** subsets(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    int count = 1 << numsSize;
    int** result = malloc(count * sizeof(int*));
    int* sizes = calloc(count, sizeof(int));
    for (int mask = 0; mask < count; mask++) {
        result[mask] = malloc(numsSize * sizeof(int));
        for (int i = 0; i < numsSize; i++) {
            if (mask & (1 << i)) {
                result[mask][sizes[mask]++] = nums[i];
            }
        }
    }
    *returnSize = count;
    *returnColumnSizes = sizes;
    return result;
}
