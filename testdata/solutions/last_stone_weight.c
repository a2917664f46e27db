// 1046. Last Stone Weight

static int compareInts(const void* a, const void* b) {
    int x = *(const int*)a;
    int y = *(const int*)b;
    return (x > y) - (x < y);
}

int lastStoneWeight(int* stones, int stonesSize) {
    // A destroyed pair leaves a stone of weight 0, which changes nothing.
    for (int count = stonesSize; count > 1; count--) {
        qsort(stones, count, sizeof(int), compareInts);
        stones[count - 2] = stones[count - 1] - stones[count - 2];
    }
    return stones[0];
}
