// 80. Remove Duplicates from Sorted Array II

int removeDuplicates(int* nums, int numsSize) {
    int kept = 0;
    for (int i = 0; i < numsSize; i++) {
        if (kept < 2 || nums[i] != nums[kept - 2]) {
            nums[kept++] = nums[i];
        }
    }
    return kept;
}
