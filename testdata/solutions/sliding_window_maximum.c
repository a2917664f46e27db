// 239. Sliding Window Maximum

int* maxSlidingWindow(int* nums, int numsSize, int k, int* returnSize) {
    *returnSize = numsSize - k + 1;
    int* result = malloc(*returnSize * sizeof(int));
    int* deque = malloc(numsSize * sizeof(int));
    int head = 0;
    int tail = 0;
    for (int i = 0; i < numsSize; i++) {
        while (head < tail && nums[deque[tail - 1]] <= nums[i]) {
            tail--;
        }
        deque[tail++] = i;
        if (deque[head] == i - k) {
            head++;
        }
        if (i >= k - 1) {
            result[i - k + 1] = nums[deque[head]];
        }
    }
    free(deque);
    return result;
}
