// 502. IPO

typedef struct {
    int capital;
    int profit;
} Project;

static int byCapital(const void* a, const void* b) {
    return ((const Project*)a)->capital - ((const Project*)b)->capital;
}

static void push(int* heap, int* size, int value) {
    int at = (*size)++;
    for (; at > 0 && heap[(at - 1) / 2] < value; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = value;
}

static int popLargest(int* heap, int* size) {
    int largest = heap[0], value = heap[--*size], at = 0;
    for (int child = 1; child < *size; child = 2 * at + 1) {
        if (child + 1 < *size && heap[child + 1] > heap[child]) {
            child++;
        }
        if (heap[child] <= value) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = value;
    return largest;
}

int findMaximizedCapital(int k, int w, int* profits, int profitsSize, int* capital,
                         int capitalSize) {
    Project* projects = malloc(profitsSize * sizeof(Project));
    for (int i = 0; i < profitsSize; i++) {
        projects[i] = (Project){capital[i], profits[i]};
    }
    qsort(projects, profitsSize, sizeof(Project), byCapital);
    int* offers = malloc(profitsSize * sizeof(int));
    int offerCount = 0, next = 0;
    for (; k > 0; k--) {
        while (next < profitsSize && projects[next].capital <= w) {
            push(offers, &offerCount, projects[next++].profit);
        }
        if (offerCount == 0) {
            break;
        }
        w += popLargest(offers, &offerCount);
    }
    free(offers);
    free(projects);
    return w;
}
