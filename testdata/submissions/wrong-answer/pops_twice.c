int* cancel(int* a, int aSize, int* returnSize) {
    int *st = malloc(aSize * sizeof(int)), t = 0;
    for (int i = 0; i < aSize; i++) {
        bool keep = true;
        while (t && st[t - 1] == -a[i]) {
            t--;
            keep = false; /* the bug: no break here */
        }
        if (keep) st[t++] = a[i];
    }
    *returnSize = t;
    return st;
}
// expect: Wrong Answer
