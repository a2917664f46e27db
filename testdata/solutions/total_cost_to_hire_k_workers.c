// 2462. Total Cost to Hire K Workers

typedef struct {
    int* costs;
    int size;
} Heap;

static void push(Heap* heap, int cost) {
    int at = heap->size++;
    for (; at > 0 && heap->costs[(at - 1) / 2] > cost; at = (at - 1) / 2) {
        heap->costs[at] = heap->costs[(at - 1) / 2];
    }
    heap->costs[at] = cost;
}

static int pop(Heap* heap) {
    int cheapest = heap->costs[0];
    int last = heap->costs[--heap->size];
    int at = 0;
    for (int child = 1; child < heap->size; child = 2 * at + 1) {
        if (child + 1 < heap->size && heap->costs[child + 1] < heap->costs[child]) {
            child++;
        }
        if (last <= heap->costs[child]) {
            break;
        }
        heap->costs[at] = heap->costs[child];
        at = child;
    }
    heap->costs[at] = last;
    return cheapest;
}

static int peek(const Heap* heap) {
    return heap->size > 0 ? heap->costs[0] : INT_MAX;
}

long long totalCost(int* costs, int costsSize, int k, int candidates) {
    Heap front = {malloc(candidates * sizeof(int)), 0};
    Heap back = {malloc(candidates * sizeof(int)), 0};
    int low = 0;
    int high = costsSize - 1;
    long long total = 0;
    for (int hired = 0; hired < k; hired++) {
        while (front.size < candidates && low <= high) {
            push(&front, costs[low++]);
        }
        while (back.size < candidates && low <= high) {
            push(&back, costs[high--]);
        }
        total += pop(peek(&front) <= peek(&back) ? &front : &back);
    }
    free(front.costs);
    free(back.costs);
    return total;
}
