// 204. Count Primes

int countPrimes(int n) {
    bool* isComposite = calloc(n + 1, sizeof(bool));
    int count = 0;
    for (int number = 2; number < n; number++) {
        if (!isComposite[number]) {
            count++;
            for (long long multiple = 1LL * number * number; multiple < n; multiple += number) {
                isComposite[multiple] = true;
            }
        }
    }
    free(isComposite);
    return count;
}
