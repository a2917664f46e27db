// 918. Maximum Sum Circular Subarray

int maxSubarraySumCircular(int* nums, int numsSize) {
    int total = 0;
    int highRun = 0;
    int lowRun = 0;
    int highest = nums[0];
    int lowest = nums[0];
    for (int i = 0; i < numsSize; i++) {
        total += nums[i];
        highRun = nums[i] + (highRun > 0 ? highRun : 0);
        lowRun = nums[i] + (lowRun < 0 ? lowRun : 0);
        highest = highRun > highest ? highRun : highest;
        lowest = lowRun < lowest ? lowRun : lowest;
    }
    // A run that wraps round is all but the lowest run, which must leave something.
    return highest < 0 || highest > total - lowest ? highest : total - lowest;
}
