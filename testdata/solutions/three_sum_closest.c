// 16. 3Sum Closest

static int ascending(const void* a, const void* b) {
    return *(const int*)a - *(const int*)b;
}

int threeSumClosest(int* nums, int numsSize, int target) {
    qsort(nums, numsSize, sizeof(int), ascending);
    int best = nums[0] + nums[1] + nums[2];
    for (int first = 0; first < numsSize; first++) {
        int low = first + 1;
        int high = numsSize - 1;
        while (low < high) {
            int sum = nums[first] + nums[low] + nums[high];
            if (abs(sum - target) < abs(best - target)) {
                best = sum;
            }
            if (sum < target) {
                low++;
            } else {
                high--;
            }
        }
    }
    return best;
}
