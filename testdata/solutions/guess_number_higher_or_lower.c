// 374. Guess Number Higher or Lower

int guessNumber(int n) {
    int low = 1;
    int high = n;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (guess(middle) > 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
