int readingSpread(int* readings, int readingsSize) {
    int lo = readings[0], hi = readings[0];
    for (int i = 1; i < readingsSize; i++) {
        if (readings[i] < lo) lo = readings[i];
        if (readings[i] > hi) hi = readings[i];
    }
    return hi - lo;
}
// expect: Runtime Error; line 2
