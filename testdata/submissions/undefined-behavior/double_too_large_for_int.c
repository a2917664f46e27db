bool isPowerOfTwo(int n) {
    for (int i = 0; i <= 31; i++) {
        int p = pow(2, i); /* 2^31 does not fit an int */
        if (p == n) return true;
    }
    return false;
}
// expect: Accepted; line 3
