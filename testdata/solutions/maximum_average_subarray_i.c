// 643. Maximum Average Subarray I

double findMaxAverage(int* nums, int numsSize, int k) {
    int sum = 0;
    for (int i = 0; i < k; i++) {
        sum += nums[i];
    }
    int best = sum;
    for (int i = k; i < numsSize; i++) {
        sum += nums[i] - nums[i - k];
        if (sum > best) {
            best = sum;
        }
    }
    return (double)best / k;
}
