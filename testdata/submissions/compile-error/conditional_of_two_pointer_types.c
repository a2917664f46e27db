int same(int n) {
    char* none = NULL;
    int* p = n ? &n : none;
    return *p;
}
// expect: Compile Error; line 3
