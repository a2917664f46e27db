// 1137. N-th Tribonacci Number

int tribonacci(int n) {
    int terms[38] = {0, 1, 1};
    for (int i = 3; i <= n; i++) {
        terms[i] = terms[i - 1] + terms[i - 2] + terms[i - 3];
    }
    return terms[n];
}
