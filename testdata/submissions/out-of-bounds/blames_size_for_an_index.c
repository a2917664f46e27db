char *f(char *s) {
    int n = strlen(s);
    char *r = malloc(n + 1);
    memcpy(r, s, n);
    r[n + 1] = '\0';
    return r;
}
// expect: Runtime Error; line 5; says correct the index
