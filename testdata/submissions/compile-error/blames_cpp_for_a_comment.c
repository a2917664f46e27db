int larger(int a, int b) {
    return max(a, b); // like std::max
}
// expect: Compile Error; line 2; says C has no max
