// 703. Kth Largest Element in a Stream

typedef struct {
    int k;
    int* heap; // a min-heap of the k largest values, padded with INT_MIN
} KthLargest;

static void offer(KthLargest* obj, int value) {
    int* heap = obj->heap;
    if (value <= heap[0]) {
        return;
    }
    int hole = 0;
    while (2 * hole + 1 < obj->k) {
        int child = 2 * hole + 1;
        if (child + 1 < obj->k && heap[child + 1] < heap[child]) {
            child++;
        }
        if (value <= heap[child]) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = value;
}

KthLargest* kthLargestCreate(int k, int* nums, int numsSize) {
    KthLargest* obj = malloc(sizeof(KthLargest));
    obj->k = k;
    obj->heap = malloc(k * sizeof(int));
    for (int i = 0; i < k; i++) {
        obj->heap[i] = INT_MIN;
    }
    for (int i = 0; i < numsSize; i++) {
        offer(obj, nums[i]);
    }
    return obj;
}

int kthLargestAdd(KthLargest* obj, int val) {
    offer(obj, val);
    return obj->heap[0];
}

void kthLargestFree(KthLargest* obj) {
    free(obj->heap);
    free(obj);
}
