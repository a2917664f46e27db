// 2390. Removing Stars From a String

char* removeStars(char* s) {
    int kept = 0;
    for (char* character = s; *character; character++) {
        if (*character == '*') {
            kept--;
        } else {
            s[kept++] = *character;
        }
    }
    s[kept] = '\0';
    return s;
}
