char urls[64][10001];
int urlCount = 0;

char* encode(char* longUrl) {
    static char tiny[32];
    strcpy(urls[urlCount++ % 64], longUrl);
    sprintf(tiny, "http://t.example/%d", urlCount);
    return tiny;
}

char* decode(char* shortUrl) {
    int id = atoi(strrchr(shortUrl, '/') + 1);
    return urls[id % 64];
}
// expect: Wrong Answer
