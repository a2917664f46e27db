// 739. Daily Temperatures

int* dailyTemperatures(int* temperatures, int temperaturesSize, int* returnSize) {
    int* waits = calloc(temperaturesSize, sizeof(int));
    int* stack = malloc(temperaturesSize * sizeof(int));
    int depth = 0;
    for (int i = 0; i < temperaturesSize; i++) {
        while (depth > 0 && temperatures[stack[depth - 1]] < temperatures[i]) {
            int day = stack[--depth];
            waits[day] = i - day;
        }
        stack[depth++] = i;
    }
    free(stack);
    *returnSize = temperaturesSize;
    return waits;
}
