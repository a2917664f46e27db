// 29. Divide Two Integers

int divide(int dividend, int divisor) {
    long long rest = llabs(dividend);
    long long step = llabs(divisor);
    long long quotient = 0;
    for (int shift = 31; shift >= 0; shift--) {
        if (step << shift <= rest) {
            rest -= step << shift;
            quotient += 1LL << shift;
        }
    }
    if ((dividend < 0) != (divisor < 0)) {
        return -quotient;
    }
    return quotient > INT_MAX ? INT_MAX : quotient;
}
