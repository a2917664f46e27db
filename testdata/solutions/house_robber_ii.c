// 213. House Robber II

static int robRow(const int* nums, int numsSize) {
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

int rob(int* nums, int numsSize) {
    if (numsSize == 1) {
        return nums[0];
    }
    int withoutLast = robRow(nums, numsSize - 1);
    int withoutFirst = robRow(nums + 1, numsSize - 1);
    return withoutLast > withoutFirst ? withoutLast : withoutFirst;
}
