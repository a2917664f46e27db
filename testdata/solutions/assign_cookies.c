// 455. Assign Cookies

static int ascending(const void* a, const void* b) {
    return *(const int*)a - *(const int*)b;  // both are positive, so this cannot overflow
}

int findContentChildren(int* g, int gSize, int* s, int sSize) {
    qsort(g, gSize, sizeof(int), ascending);
    qsort(s, sSize, sizeof(int), ascending);
    int happy = 0;
    for (int cookie = 0; cookie < sSize && happy < gSize; cookie++) {
        if (s[cookie] >= g[happy]) {
            happy++;
        }
    }
    return happy;
}
