// 278. First Bad Version

int firstBadVersion(int n) {
    int low = 1;
    int high = n;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (isBadVersion(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
