long long isqrt(long long n) {
    long long r = sqrtl(n);
    assert(r * r <= n);
    return r;
}
// expect: says Valgrind could finish no case.*long double
