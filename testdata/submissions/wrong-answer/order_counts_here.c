int* turned(int* nums, int numsSize, int k, int* returnSize) {
    int* out = malloc(numsSize * sizeof *out);
    for (int i = 0; i < numsSize; i++) out[i] = nums[(i + k) % numsSize];
    *returnSize = numsSize;
    return out;
}
// expect: Wrong Answer
