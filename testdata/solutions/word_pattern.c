// 290. Word Pattern

bool wordPattern(char* pattern, char* s) {
    const char* wordOf[26] = {NULL};
    char* word = strtok(s, " ");
    for (; *pattern && word; pattern++, word = strtok(NULL, " ")) {
        int letter = *pattern - 'a';
        for (int other = 0; other < 26; other++) {
            if (wordOf[other] && (strcmp(wordOf[other], word) == 0) != (other == letter)) {
                return false;
            }
        }
        wordOf[letter] = word;
    }
    return !*pattern && !word;
}
