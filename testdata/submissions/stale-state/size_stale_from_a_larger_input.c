int dp[1005];
int bestPick(int* nums, int n) {
    memset(dp, 0, 1002);   /* bytes, not ints: only dp[0..249] is cleared */
    for (int i = n - 1; i >= 0; i--) dp[i] = nums[i] + dp[i+2] > dp[i+1] ? nums[i] + dp[i+2] : dp[i+1];
    return dp[0];
}
// expect: Wrong Answer
