static int *squares;

int square(int n) {
    if (!squares) {
        squares = (int *)malloc(21 * sizeof(int)) + 10;
        for (int i = -10; i <= 10; i++) squares[i] = i * i;
    }
    return squares[n];
}
