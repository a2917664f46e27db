int getch(void);
int twice(int n) { return 2 * n; }
int main(void) { return getch(); }
