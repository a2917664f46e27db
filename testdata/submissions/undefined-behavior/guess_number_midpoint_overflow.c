/**
 * Supplied by the judge: -1 too high, 1 too low, 0 right.
 * int guess(int num);
 */

int guessNumber(int n){
    int lo = 1, hi = n;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (guess(mid) <= 0) hi = mid;
        else lo = mid + 1;
    }
    return lo;
}
// expect: Runtime Error; line 9
