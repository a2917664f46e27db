int twice(int n) { return 3 * n; }
// expect: Wrong Answer
