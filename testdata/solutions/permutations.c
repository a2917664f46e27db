// 46. Permutations

static void swap(int* a, int* b) {
    int saved = *a;
    *a = *b;
    *b = saved;
}

static void arrange(int* nums, int size, int fixed, int** result, int* count) {
    if (fixed == size) {
        int* row = malloc(size * sizeof(int));
        memcpy(row, nums, size * sizeof(int));
        result[(*count)++] = row;
        return;
    }
    for (int i = fixed; i < size; i++) {
        swap(&nums[fixed], &nums[i]);
        arrange(nums, size, fixed + 1, result, count);
        swap(&nums[fixed], &nums[i]);
    }
}

int** permute(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    int total = 1;
    for (int i = 2; i <= numsSize; i++) {
        total *= i;
    }
    int** result = malloc(total * sizeof(int*));
    *returnColumnSizes = malloc(total * sizeof(int));
    for (int i = 0; i < total; i++) {
        (*returnColumnSizes)[i] = numsSize;
    }
    *returnSize = 0;
    arrange(nums, numsSize, 0, result, returnSize);
    return result;
}
