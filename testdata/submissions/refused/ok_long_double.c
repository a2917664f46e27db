long long isqrt(long long n) {
    long long r = sqrtl(n);
    assert(r * r <= n);
    return r;
}
// expect: says the answers are righ
