char* rest(char* s) {
    int n = strlen(s) - 1;
    char* out;
    if ((out = (char*)malloc(sizeof(s))) == NULL) return NULL;
    strncpy(out, s + 1, n);
    out[n] = '\0';
    return out;
}
// expect: Runtime Error; line 4; says sizeof gives
