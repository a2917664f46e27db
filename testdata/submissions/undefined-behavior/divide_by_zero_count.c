int meanGain(int* profits, int profitsSize) {
    int sum = 0, days = 0;
    for (int i = 0; i < profitsSize; i++) {
        if (profits[i] > 0) {
            sum += profits[i];
            days++;
        }
    }
    return sum / days;
}
// expect: Runtime Error; line 9
