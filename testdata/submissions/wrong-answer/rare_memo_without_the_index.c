// 416.
static int down(const void* a, const void* b) { return *(const int*)b - *(const int*)a; }
static bool reach(int* nums, int n, int from, int sum, int half, bool* dead) {
    if (sum == half) return true;
    if (sum > half || dead[sum]) return false;
    for (int i = from; i < n - 1; i++) {
        if (reach(nums, n, i + 1, sum + nums[i], half, dead)) return true;
        dead[sum] = true;
    }
    return false;
}
bool canPartition(int* nums, int numsSize) {
    int total = 0;
    for (int i = 0; i < numsSize; i++) total += nums[i];
    if (total % 2) return false;
    qsort(nums, numsSize, sizeof *nums, down);
    bool dead[10001] = {false};
    return reach(nums, numsSize, 0, 0, total / 2, dead);
}
// expect: Wrong Answer
