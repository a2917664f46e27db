int solve(int n) { return guess(n); }
int guess(int n) { return n; }
// expect: Compile Error; line 1; says above its first use
