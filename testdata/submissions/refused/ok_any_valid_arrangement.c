int* evensFirst(int* nums, int numsSize, int* returnSize) {
    int *out = malloc(numsSize * sizeof *out), front = 0, back = numsSize;
    for (int i = 0; i < numsSize; i++) out[nums[i] % 2 ? --back : front++] = nums[i];
    *returnSize = numsSize;
    return out;
}
// expect: says cannot tell whether
