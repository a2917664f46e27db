// 1004. Max Consecutive Ones III

int longestOnes(int* nums, int numsSize, int k) {
    // The window never shrinks, so it ends as wide as the best one.
    int start = 0;
    int zeros = 0;
    for (int end = 0; end < numsSize; end++) {
        zeros += nums[end] == 0;
        if (zeros > k) {
            zeros -= nums[start++] == 0;
        }
    }
    return numsSize - start;
}
