// 198. House Robber

int rob(int* nums, int numsSize) {
    int previous = 0;
    int best = 0;
    for (int i = 0; i < numsSize; i++) {
        int robbed = previous + nums[i];
        previous = best;
        if (robbed > best) {
            best = robbed;
        }
    }
    return best;
}
