// 1207. Unique Number of Occurrences

bool uniqueOccurrences(int* arr, int arrSize) {
    int counts[2001] = {0};
    for (int i = 0; i < arrSize; i++) {
        counts[arr[i] + 1000]++;
    }
    bool taken[1001] = {false};
    for (int i = 0; i <= 2000; i++) {
        if (counts[i] > 0 && taken[counts[i]]) {
            return false;
        }
        taken[counts[i]] = true;
    }
    return true;
}
