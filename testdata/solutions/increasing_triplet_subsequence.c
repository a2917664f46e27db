// 334. Increasing Triplet Subsequence

bool increasingTriplet(int* nums, int numsSize) {
    int smallest = INT_MAX;
    int lowestSecond = INT_MAX;  // the lowest value that has a smaller one before it
    for (int i = 0; i < numsSize; i++) {
        if (nums[i] <= smallest) {
            smallest = nums[i];
        } else if (nums[i] <= lowestSecond) {
            lowestSecond = nums[i];
        } else {
            return true;
        }
    }
    return false;
}
