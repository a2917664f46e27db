// 1679. Max Number of K-Sum Pairs

static int compare(const void* a, const void* b) {
    return *(const int*)a - *(const int*)b;
}

int maxOperations(int* nums, int numsSize, int k) {
    qsort(nums, numsSize, sizeof(int), compare);
    int pairs = 0, low = 0, high = numsSize - 1;
    while (low < high) {
        int sum = nums[low] + nums[high];
        pairs += sum == k;
        low += sum <= k;
        high -= sum >= k;
    }
    return pairs;
}
