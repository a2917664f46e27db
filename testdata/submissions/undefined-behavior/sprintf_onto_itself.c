char* counted(int n) {
    char* text = calloc(50, 1);
    for (int i = 0; i < n; i++) sprintf(text, "%s%d", text, i);
    return text;
}
// expect: Accepted; says text . strlen
