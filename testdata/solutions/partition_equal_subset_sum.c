// 416. Partition Equal Subset Sum

bool canPartition(int* nums, int numsSize) {
    int total = 0;
    for (int i = 0; i < numsSize; i++) {
        total += nums[i];
    }
    if (total % 2 != 0) {
        return false;
    }
    int half = total / 2;
    bool reachable[half + 1];
    memset(reachable, 0, sizeof(reachable));
    reachable[0] = true;
    for (int i = 0; i < numsSize; i++) {
        for (int sum = half; sum >= nums[i]; sum--) {
            if (reachable[sum - nums[i]]) {
                reachable[sum] = true;
            }
        }
    }
    return reachable[half];
}
