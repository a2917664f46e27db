// 1493. Longest Subarray of 1's After Deleting One Element

int longestSubarray(int* nums, int numsSize) {
    int best = 0;
    int zeros = 0;
    for (int start = 0, end = 0; end < numsSize; end++) {
        zeros += nums[end] == 0;
        while (zeros > 1) {
            zeros -= nums[start++] == 0;
        }
        if (end - start > best) {
            best = end - start;
        }
    }
    return best;
}
