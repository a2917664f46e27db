void unusedHelper(void) { int seen[10]; memset(seen, 0, 10); }
int sum(int *nums, int numsSize) {
    int total;
    for (int i = 0; i < numsSize; i++) total += nums[i];
    return total;
}
// expect: Accepted or Wrong Answer or Runtime Error; line 3; says give all of total a value
