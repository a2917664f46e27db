// 31. Next Permutation

static void swap(int* a, int* b) {
    int kept = *a;
    *a = *b;
    *b = kept;
}

void nextPermutation(int* nums, int numsSize) {
    int tail = numsSize - 1;
    while (tail > 0 && nums[tail - 1] >= nums[tail]) {
        tail--;
    }
    if (tail > 0) {
        int successor = numsSize - 1;
        while (nums[successor] <= nums[tail - 1]) {
            successor--;
        }
        swap(&nums[tail - 1], &nums[successor]);
    }
    for (int end = numsSize - 1; tail < end; tail++, end--) {
        swap(&nums[tail], &nums[end]);
    }
}
