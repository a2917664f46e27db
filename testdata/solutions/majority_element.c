// 169. Majority Element

int majorityElement(int* nums, int numsSize) {
    int leader = 0, lead = 0;
    for (int i = 0; i < numsSize; i++) {
        if (lead == 0) {
            leader = nums[i];
        }
        lead += nums[i] == leader ? 1 : -1;
    }
    return leader;
}
