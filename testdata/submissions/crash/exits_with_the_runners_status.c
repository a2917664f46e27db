int twice(int n) { exit(113); }
// expect: Runtime Error; line 1
