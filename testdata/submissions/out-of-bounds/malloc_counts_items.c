int *doubled(int *nums, int numsSize, int *returnSize) {
    int *out = malloc(numsSize);
    for (int i = 0; i < numsSize; i++) out[i] = 2 * nums[i];
    *returnSize = numsSize;
    return out;
}
// expect: Runtime Error; line 2; says malloc counts bytes
