// 152. Maximum Product Subarray

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

int maxProduct(int* nums, int numsSize) {
    int best = nums[0];
    int highest = nums[0];
    int lowest = nums[0];
    for (int i = 1; i < numsSize; i++) {
        int fromHighest = highest * nums[i];
        int fromLowest = lowest * nums[i];
        highest = larger(nums[i], larger(fromHighest, fromLowest));
        lowest = smaller(nums[i], smaller(fromHighest, fromLowest));
        best = larger(best, highest);
    }
    return best;
}
