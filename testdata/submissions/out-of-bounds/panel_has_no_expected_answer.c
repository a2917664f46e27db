int rob(int* nums, int numsSize) {
    int dp[numsSize];
    dp[0] = nums[0];
    dp[1] = fmax(nums[0], nums[1]);
    for (int i = 2; i < numsSize; i++) dp[i] = fmax(dp[i-1], dp[i-2] + nums[i]);
    return dp[numsSize-1];
}
// expect: Runtime Error; line 2 or 4
