// Uses the qsort API; max picks the larger.
int twice(int n) { return max(n, 2 * n); }
// expect: Compile Error; line 2
