// 509. Fibonacci Number

int fib(int n) {
    int term = 0;
    int following = 1;
    for (int i = 0; i < n; i++) {
        int sum = term + following;
        term = following;
        following = sum;
    }
    return term;
}
