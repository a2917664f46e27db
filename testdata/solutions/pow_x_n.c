// 50. Pow(x, n)

double myPow(double x, int n) {
    // Each squaring doubles the relative error, hence the extra precision.
    long double base = n < 0 ? 1.0L / x : x;
    long double result = 1;
    for (; n != 0; n /= 2) {
        if (n % 2 != 0) {
            result *= base;
        }
        base *= base;
    }
    return (double)result;
}
