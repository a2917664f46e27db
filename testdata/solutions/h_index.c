// 274. H-Index

int hIndex(int* citations, int citationsSize) {
    int papersWith[citationsSize + 1];
    memset(papersWith, 0, sizeof(papersWith));
    for (int i = 0; i < citationsSize; i++) {
        papersWith[citations[i] < citationsSize ? citations[i] : citationsSize]++;
    }
    int h = citationsSize;
    int papers = papersWith[h];
    while (papers < h) {
        papers += papersWith[--h];
    }
    return h;
}
