// 172. Factorial Trailing Zeroes

int trailingZeroes(int n) {
    int zeros = 0;
    for (int power = 5; power <= n; power *= 5) {
        zeros += n / power;
    }
    return zeros;
}
