// 53. Maximum Subarray

int maxSubArray(int* nums, int numsSize) {
    int best = nums[0];
    int sum = 0;
    for (int i = 0; i < numsSize; i++) {
        sum += nums[i];
        if (sum > best) {
            best = sum;
        }
        if (sum < 0) {
            sum = 0;
        }
    }
    return best;
}
