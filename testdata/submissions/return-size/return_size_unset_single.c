int* dailyChanges(int* meter, int meterSize, int* returnSize) {
    if (meterSize < 2) return NULL;
    int* change = malloc((meterSize - 1) * sizeof(int));
    for (int i = 1; i < meterSize; i++) change[i - 1] = meter[i] - meter[i - 1];
    *returnSize = meterSize - 1;
    return change;
}
// expect: Runtime Error; line 1 or 2 or 5
