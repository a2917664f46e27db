int largestGap(int* nums, int numsSize) {
    int best = 0;
    for (int i = 1; i < numsSize; i++) best = abs(nums[i] - nums[i - 1]) > best ? abs(nums[i] - nums[i - 1]) : best;
    return best;
}
// expect: Wrong Answer
