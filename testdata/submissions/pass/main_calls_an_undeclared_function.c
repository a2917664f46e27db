int twice(int n) { return 2 * n; }
int main(void) { char b[9]; read(0, b, 8); printf("%d", twice(2)); }
