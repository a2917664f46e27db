// 724. Find Pivot Index

int pivotIndex(int* nums, int numsSize) {
    int before = 0, after = 0;
    for (int i = 0; i < numsSize; i++) {
        after += nums[i];
    }
    for (int i = 0; i < numsSize; i++) {
        after -= nums[i];
        if (before == after) {
            return i;
        }
        before += nums[i];
    }
    return -1;
}
