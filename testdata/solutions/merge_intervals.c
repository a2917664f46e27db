// 56. Merge Intervals

static int byStart(const void* a, const void* b) {
    int x = (*(int* const*)a)[0];
    int y = (*(int* const*)b)[0];
    return (x > y) - (x < y);
}

static int* makeInterval(int start, int end) {
    int* interval = malloc(2 * sizeof(int));
    interval[0] = start;
    interval[1] = end;
    return interval;
}

int** merge(int** intervals, int intervalsSize, int* intervalsColSize, int* returnSize,
            int** returnColumnSizes) {
    qsort(intervals, intervalsSize, sizeof(int*), byStart);
    int** result = malloc(intervalsSize * sizeof(int*));
    int count = 0;
    for (int i = 0; i < intervalsSize; i++) {
        if (count == 0 || intervals[i][0] > result[count - 1][1]) {
            result[count++] = makeInterval(intervals[i][0], intervals[i][1]);
        } else if (intervals[i][1] > result[count - 1][1]) {
            result[count - 1][1] = intervals[i][1];
        }
    }
    *returnColumnSizes = malloc(count * sizeof(int));
    for (int row = 0; row < count; row++) {
        (*returnColumnSizes)[row] = 2;
    }
    *returnSize = count;
    return result;
}
