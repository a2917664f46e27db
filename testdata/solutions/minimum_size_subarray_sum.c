// 209. Minimum Size Subarray Sum

int minSubArrayLen(int target, int* nums, int numsSize) {
    int shortest = 0, start = 0, sum = 0;
    for (int end = 0; end < numsSize; end++) {
        sum += nums[end];
        while (sum >= target) {
            int length = end - start + 1;
            if (shortest == 0 || length < shortest) {
                shortest = length;
            }
            sum -= nums[start++];
        }
    }
    return shortest;
}
