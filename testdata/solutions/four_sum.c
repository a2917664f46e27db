// 18. 4Sum

static int compare(const void* a, const void* b) {
    int x = *(const int*)a, y = *(const int*)b;
    return (x > y) - (x < y);
}

int** fourSum(int* nums, int numsSize, int target, int* returnSize, int** returnColumnSizes) {
    qsort(nums, numsSize, sizeof(int), compare);
    int count = 0, capacity = 8;
    int** groups = malloc(capacity * sizeof(int*));
    for (int a = 0; a < numsSize; a++) {
        if (a > 0 && nums[a] == nums[a - 1]) {
            continue;
        }
        for (int b = a + 1; b < numsSize; b++) {
            if (b > a + 1 && nums[b] == nums[b - 1]) {
                continue;
            }
            int c = b + 1, d = numsSize - 1;
            while (c < d) {
                long long sum = (long long)nums[a] + nums[b] + nums[c] + nums[d];
                if (sum < target || (c > b + 1 && nums[c] == nums[c - 1])) {
                    c++;
                } else if (sum > target) {
                    d--;
                } else {
                    if (count == capacity) {
                        capacity *= 2;
                        groups = realloc(groups, capacity * sizeof(int*));
                    }
                    int group[] = {nums[a], nums[b], nums[c++], nums[d]};
                    groups[count++] = memcpy(malloc(sizeof group), group, sizeof group);
                }
            }
        }
    }
    *returnSize = count;
    *returnColumnSizes = malloc(count * sizeof(int));
    for (int i = 0; i < count; i++) {
        (*returnColumnSizes)[i] = 4;
    }
    return groups;
}
