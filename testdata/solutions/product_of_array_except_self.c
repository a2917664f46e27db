// 238. Product of Array Except Self

int* productExceptSelf(int* nums, int numsSize, int* returnSize) {
    int* result = malloc(numsSize * sizeof(int));
    // Only the answers are sure to fit in an int, so the partial products wrap as unsigned.
    unsigned prefix = 1;
    for (int i = 0; i < numsSize; i++) {
        result[i] = (int)prefix;
        prefix *= (unsigned)nums[i];
    }
    unsigned suffix = 1;
    for (int i = numsSize - 1; i >= 0; i--) {
        result[i] = (int)((unsigned)result[i] * suffix);
        suffix *= (unsigned)nums[i];
    }
    *returnSize = numsSize;
    return result;
}
