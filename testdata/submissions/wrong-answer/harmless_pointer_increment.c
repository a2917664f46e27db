int* evens(char* s, int* returnSize) {
    int* r = malloc(100 * sizeof(int));
    *returnSize = 0;
    for (char* p = s; *p; *p++)
        if (*p == 'z') r[(*returnSize)++] = p - s;   /* the bug: should be 'a' */
    return r;
}
// expect: Wrong Answer
