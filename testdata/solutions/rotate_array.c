// 189. Rotate Array

static void reverse(int* nums, int count) {
    for (int left = 0, right = count - 1; left < right; left++, right--) {
        int kept = nums[left];
        nums[left] = nums[right];
        nums[right] = kept;
    }
}

void rotate(int* nums, int numsSize, int k) {
    k %= numsSize;
    reverse(nums, numsSize);
    reverse(nums, k);
    reverse(nums + k, numsSize - k);
}
