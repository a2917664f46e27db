// 373. Find K Pairs with Smallest Sums

typedef struct {
    int sum;
    int first;
    int second;
} Pair;

static void siftDown(Pair* heap, int size) {
    Pair moved = heap[0];
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
        if (child + 1 < size && heap[child + 1].sum < heap[child].sum) {
            child++;
        }
        if (moved.sum <= heap[child].sum) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = moved;
}

int** kSmallestPairs(int* nums1, int nums1Size, int* nums2, int nums2Size, int k, int* returnSize,
                     int** returnColumnSizes) {
    // Each value of nums1 with its next partner. In rising order, they already form a heap.
    int size = nums1Size < k ? nums1Size : k;
    Pair* heap = malloc(size * sizeof(Pair));
    for (int i = 0; i < size; i++) {
        heap[i] = (Pair){nums1[i] + nums2[0], i, 0};
    }
    int** rows = malloc(k * sizeof(int*));
    *returnColumnSizes = malloc(k * sizeof(int));
    for (int row = 0; row < k; row++) {
        rows[row] = malloc(2 * sizeof(int));
        rows[row][0] = nums1[heap->first];
        rows[row][1] = nums2[heap->second];
        (*returnColumnSizes)[row] = 2;
        if (++heap->second < nums2Size) {
            heap->sum = nums1[heap->first] + nums2[heap->second];
        } else {
            heap[0] = heap[--size];
        }
        siftDown(heap, size);
    }
    free(heap);
    *returnSize = k;
    return rows;
}
