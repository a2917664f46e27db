// 494. Target Sum

int findTargetSumWays(int* nums, int numsSize, int target) {
    int total = 0;
    for (int i = 0; i < numsSize; i++) {
        total += nums[i];
    }
    if (target > total || (total - target) % 2 != 0) {
        return 0;
    }
    int negated = (total - target) / 2;
    int ways[negated + 1];
    memset(ways, 0, sizeof(ways));
    ways[0] = 1;
    for (int i = 0; i < numsSize; i++) {
        for (int sum = negated; sum >= nums[i]; sum--) {
            ways[sum] += ways[sum - nums[i]];
        }
    }
    return ways[negated];
}
