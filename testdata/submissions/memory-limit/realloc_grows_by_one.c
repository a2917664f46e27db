int* range(int n, int* returnSize) {
    int* items = NULL;
    for (int i = 0; i < n; i++) {
        items = realloc(items, (i + 1) * sizeof(int));
        items[i] = i;
    }
    *returnSize = n;
    return items;
}
// expect: Memory Limit Exceeded; says double the capacity
