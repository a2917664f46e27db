static int descending(const void *a, const void *b) {
    return *(const int *)b - *(const int *)a;
}

int** threeSum(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    qsort(nums, numsSize, sizeof(int), descending);
    int count = 0, room = 16;
    int **found = malloc(room * sizeof *found);
    for (int i = 0; i + 2 < numsSize && nums[i] >= 0; i++) {
        if (i > 0 && nums[i] == nums[i - 1]) continue;
        int a = i + 1, b = numsSize - 1;
        while (a < b) {
            int sum = nums[i] + nums[a] + nums[b];
            if (sum > 0) a++;
            else if (sum < 0) b--;
            else {
                if (count == room) found = realloc(found, (room *= 2) * sizeof *found);
                int *t = found[count++] = malloc(3 * sizeof(int));
                t[0] = nums[a], t[1] = nums[i], t[2] = nums[b];
                while (a < b && nums[a] == t[0]) a++;
            }
        }
    }
    *returnSize = count;
    *returnColumnSizes = malloc(count * sizeof(int));
    for (int i = 0; i < count; i++) (*returnColumnSizes)[i] = 3;
    return found;
}
