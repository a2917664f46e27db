int mySqrt(int x) {
    int lo = 0, hi = x;
    while (lo < hi) {
        int mid = (lo + hi + 1) / 2;
        if (mid > x / mid) hi = mid - 1;
        else lo = mid;
    }
    return lo;
}
// expect: Runtime Error; line 4
