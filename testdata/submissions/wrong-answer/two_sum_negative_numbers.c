typedef struct { int value, index; } Item;

static int byValue(const void *a, const void *b) {
    int x = ((const Item *)a)->value, y = ((const Item *)b)->value;
    return (x > y) - (x < y);
}

int* twoSum(int* nums, int numsSize, int target, int* returnSize) {
    Item *items = malloc(numsSize * sizeof *items);
    for (int i = 0; i < numsSize; i++) items[i] = (Item){nums[i], i};
    qsort(items, numsSize, sizeof *items, byValue);
    int *pair = malloc(2 * sizeof *pair);
    *returnSize = 0;
    for (int lo = 0, hi = numsSize - 1; lo < hi;) {
        long long sum = (long long)items[lo].value + items[hi].value;
        if (items[hi].value > target) hi--;
        else if (sum < target) lo++;
        else if (sum > target) hi--;
        else {
            int a = items[lo].index, b = items[hi].index;
            pair[0] = a > b ? a : b;
            pair[1] = a > b ? b : a;
            *returnSize = 2;
            break;
        }
    }
    free(items);
    return pair;
}
// expect: Wrong Answer
