// 215. Kth Largest Element in an Array

#define LIMIT 10000

int findKthLargest(int* nums, int numsSize, int k) {
    int counts[2 * LIMIT + 1] = {0};
    for (int i = 0; i < numsSize; i++) {
        counts[nums[i] + LIMIT]++;
    }
    int value = LIMIT;
    while (k > counts[value + LIMIT]) {
        k -= counts[value + LIMIT];
        value--;
    }
    return value;
}
