int maxSubArray(int* nums, int numsSize) {
    int best = 0, run = 0;
    for (int i = 0; i < numsSize; i++) {
        run = run > 0 ? run + nums[i] : nums[i];
        if (run > best) best = run;
    }
    return best;
}
// expect: Wrong Answer
