// 300. Longest Increasing Subsequence

int lengthOfLIS(int* nums, int numsSize) {
    int tails[numsSize];
    int length = 0;
    for (int i = 0; i < numsSize; i++) {
        int low = 0;
        int high = length;
        while (low < high) {
            int middle = (low + high) / 2;
            if (tails[middle] < nums[i]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        tails[low] = nums[i];
        if (low == length) {
            length++;
        }
    }
    return length;
}
