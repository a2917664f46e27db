int *upto(int n, int *returnSize) {
    int *r = malloc(n * sizeof *r);
    *returnSize = n;
    for (int i = 0; i < n; i++) returnSize[i] = i;
    return r;
}
// expect: Runtime Error; line 4; says store only the count
