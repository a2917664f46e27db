char* dashes(int n) {
    char* line = malloc(n);
    memset(line, '-', n);
    line[n] = 0;
    return line;
}
// expect: Runtime Error; line 2; says one byte longer
