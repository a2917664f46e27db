int* append(int* nums, int numsSize, int x, int* returnSize) {
    nums = realloc(nums, (numsSize + 1) * sizeof(int));
    nums[numsSize] = x;
    *returnSize = numsSize + 1;
    return nums;
}
