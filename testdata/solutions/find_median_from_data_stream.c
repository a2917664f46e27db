// 295. Find Median from Data Stream

typedef struct {
    int* values;
    int size;
    int capacity;
} MinHeap;

typedef struct {
    MinHeap lower; // the smaller half, negated; it holds the middle value of an odd count
    MinHeap upper;
} MedianFinder;

static void push(MinHeap* heap, int value) {
    if (heap->size == heap->capacity) {
        heap->capacity = 2 * heap->capacity + 1;
        heap->values = realloc(heap->values, heap->capacity * sizeof(int));
    }
    int hole = heap->size++;
    while (hole > 0 && heap->values[(hole - 1) / 2] > value) {
        heap->values[hole] = heap->values[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap->values[hole] = value;
}

static int pop(MinHeap* heap) {
    int* values = heap->values;
    int smallest = values[0];
    int last = values[--heap->size];
    int hole = 0;
    while (2 * hole + 1 < heap->size) {
        int child = 2 * hole + 1;
        if (child + 1 < heap->size && values[child + 1] < values[child]) {
            child++;
        }
        if (last <= values[child]) {
            break;
        }
        values[hole] = values[child];
        hole = child;
    }
    values[hole] = last;
    return smallest;
}

MedianFinder* medianFinderCreate() {
    return calloc(1, sizeof(MedianFinder));
}

void medianFinderAddNum(MedianFinder* obj, int num) {
    push(&obj->lower, -num);
    push(&obj->upper, -pop(&obj->lower));
    if (obj->upper.size > obj->lower.size) {
        push(&obj->lower, -pop(&obj->upper));
    }
}

double medianFinderFindMedian(MedianFinder* obj) {
    int middle = -obj->lower.values[0];
    if (obj->lower.size > obj->upper.size) {
        return middle;
    }
    return (middle + obj->upper.values[0]) / 2.0;
}

void medianFinderFree(MedianFinder* obj) {
    free(obj->lower.values);
    free(obj->upper.values);
    free(obj);
}
