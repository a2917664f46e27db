void rotateLeft(int* nums, int numsSize) {
    int last = nums[numsSize - 1]; /* turns right instead */
    memmove(nums + 1, nums, (numsSize - 1) * sizeof(int));
    nums[0] = last;
}
// expect: Wrong Answer; says should be
