int findMaxConsecutiveOnes(int* nums, int numsSize) {
    int best = 0, run = 0;
    for (int i = 0; i <= numsSize; i++) {
        run = nums[i] == 1 ? run + 1 : 0;
        if (run > best) best = run;
    }
    return best;
}
// expect: Runtime Error; line 3 or 4
