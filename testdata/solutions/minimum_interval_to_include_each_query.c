// 1851. Minimum Interval to Include Each Query

typedef struct {
    int value;
    int index;
} Query;

static int sizeOf(const int* interval) {
    return interval[1] - interval[0] + 1;
}

static int bySize(const void* a, const void* b) {
    int x = sizeOf(*(int* const*)a);
    int y = sizeOf(*(int* const*)b);
    return (x > y) - (x < y);
}

static int byValue(const void* a, const void* b) {
    int x = ((const Query*)a)->value;
    int y = ((const Query*)b)->value;
    return (x > y) - (x < y);
}

static int firstAtLeast(const Query* sorted, int count, int value) {
    int low = 0;
    int high = count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (sorted[middle].value < value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static int nextUnanswered(int* skip, int place) {
    while (skip[place] != place) {
        skip[place] = skip[skip[place]];
        place = skip[place];
    }
    return place;
}

int* minInterval(int** intervals, int intervalsSize, int* intervalsColSize, int* queries,
                 int queriesSize, int* returnSize) {
    int* result = malloc(queriesSize * sizeof(int));
    Query* sorted = malloc(queriesSize * sizeof(Query));
    int* skip = malloc((queriesSize + 1) * sizeof(int));
    for (int i = 0; i < queriesSize; i++) {
        result[i] = -1;
        sorted[i] = (Query){queries[i], i};
        skip[i] = i;
    }
    skip[queriesSize] = queriesSize;
    qsort(sorted, queriesSize, sizeof(Query), byValue);
    // Smallest first, each interval answers the queries in it that have no answer yet.
    qsort(intervals, intervalsSize, sizeof(int*), bySize);
    for (int i = 0; i < intervalsSize; i++) {
        int place = nextUnanswered(skip, firstAtLeast(sorted, queriesSize, intervals[i][0]));
        while (place < queriesSize && sorted[place].value <= intervals[i][1]) {
            result[sorted[place].index] = sizeOf(intervals[i]);
            skip[place] = place + 1;
            place = nextUnanswered(skip, place);
        }
    }
    free(sorted);
    free(skip);
    *returnSize = queriesSize;
    return result;
}
