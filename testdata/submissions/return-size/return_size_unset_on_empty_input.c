char* describe(int from, int to) {
    char* text = malloc(32);
    if (from == to) snprintf(text, 32, "%d", from);
    else snprintf(text, 32, "%d->%d", from, to);
    return text;
}

char** summaryRanges(int* nums, int numsSize, int* returnSize) {
    if (numsSize == 0) return NULL;
    char** spans = malloc(numsSize * sizeof *spans);
    int count = 0, start = 0;
    for (int i = 1; i <= numsSize; i++) {
        if (i < numsSize && nums[i] - 1 == nums[i - 1]) continue;
        spans[count++] = describe(nums[start], nums[i - 1]);
        start = i;
    }
    *returnSize = count;
    return spans;
}
// expect: Runtime Error; line 9
