// 2542. Maximum Subsequence Score

typedef struct {
    int value;
    int factor;
} Pair;

static int byFallingFactor(const void* a, const void* b) {
    return ((const Pair*)b)->factor - ((const Pair*)a)->factor;
}

static void replaceSmallest(int* heap, int size, int value) {
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
        if (child + 1 < size && heap[child + 1] < heap[child]) {
            child++;
        }
        if (heap[child] >= value) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = value;
}

long long maxScore(int* nums1, int nums1Size, int* nums2, int nums2Size, int k) {
    Pair* pairs = malloc(nums1Size * sizeof(Pair));
    for (int i = 0; i < nums1Size; i++) {
        pairs[i] = (Pair){nums1[i], nums2[i]};
    }
    qsort(pairs, nums1Size, sizeof(Pair), byFallingFactor);
    int* chosen = calloc(k, sizeof(int));  // a heap, whose zeros give way to the first k values
    long long sum = 0, best = 0;
    for (int i = 0; i < nums1Size; i++) {
        sum += pairs[i].value - chosen[0];
        replaceSmallest(chosen, k, pairs[i].value);
        if (i + 1 >= k && sum * pairs[i].factor > best) {
            best = sum * pairs[i].factor;
        }
    }
    free(chosen);
    free(pairs);
    return best;
}
