int best[10002];
int bestCount = 0;

typedef struct {
    int k;
} KthLargest;

int kthLargestAdd(KthLargest* obj, int val) {
    int i = bestCount;
    while (i > 0 && best[i - 1] < val) {
        best[i] = best[i - 1];
        i--;
    }
    best[i] = val;
    if (bestCount < obj->k) bestCount++;
    return best[bestCount - 1];
}

KthLargest* kthLargestCreate(int k, int* nums, int numsSize) {
    KthLargest* obj = (KthLargest*)malloc(sizeof(KthLargest));
    obj->k = k;
    for (int i = 0; i < numsSize; i++) kthLargestAdd(obj, nums[i]);
    return obj;
}

void kthLargestFree(KthLargest* obj) {
    free(obj);
}
// expect: Wrong Answer; line 1 or 2 or 9 or 15 or 19
