// 279. Perfect Squares

static bool isSquare(int n) {
    int root = (int)sqrt(n);
    return root * root == n;
}

// Four squares always do (Lagrange), and only 4^a * (8b + 7) needs them all (Legendre).
int numSquares(int n) {
    if (isSquare(n)) {
        return 1;
    }
    for (int root = 1; root * root < n; root++) {
        if (isSquare(n - root * root)) {
            return 2;
        }
    }
    while (n % 4 == 0) {
        n /= 4;
    }
    return n % 8 == 7 ? 4 : 3;
}
