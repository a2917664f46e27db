int twice(int n) { return 2 * n; }
main() { printf("%d", twice(2)); }
