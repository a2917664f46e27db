// 57. Insert Interval

static int* makeInterval(int start, int end) {
    int* interval = malloc(2 * sizeof(int));
    interval[0] = start;
    interval[1] = end;
    return interval;
}

int** insert(int** intervals, int intervalsSize, int* intervalsColSize, int* newInterval,
             int newIntervalSize, int* returnSize, int** returnColumnSizes) {
    int** result = malloc((intervalsSize + 1) * sizeof(int*));
    int count = 0;
    int start = newInterval[0];
    int end = newInterval[1];
    int i = 0;
    for (; i < intervalsSize && intervals[i][1] < start; i++) {
        result[count++] = makeInterval(intervals[i][0], intervals[i][1]);
    }
    for (; i < intervalsSize && intervals[i][0] <= end; i++) {
        if (intervals[i][0] < start) {
            start = intervals[i][0];
        }
        if (intervals[i][1] > end) {
            end = intervals[i][1];
        }
    }
    result[count++] = makeInterval(start, end);
    for (; i < intervalsSize; i++) {
        result[count++] = makeInterval(intervals[i][0], intervals[i][1]);
    }
    *returnColumnSizes = malloc(count * sizeof(int));
    for (int row = 0; row < count; row++) {
        (*returnColumnSizes)[row] = 2;
    }
    *returnSize = count;
    return result;
}
