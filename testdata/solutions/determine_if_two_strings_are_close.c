// 1657. Determine if Two Strings Are Close

enum { LETTERS = 26 };

static void countLetters(const char* word, int* counts) {
    for (; *word; word++) {
        counts[*word - 'a']++;
    }
}

static int ascending(const void* a, const void* b) {
    return *(const int*)a - *(const int*)b;
}

bool closeStrings(char* word1, char* word2) {
    int first[LETTERS] = {0};
    int second[LETTERS] = {0};
    countLetters(word1, first);
    countLetters(word2, second);
    for (int letter = 0; letter < LETTERS; letter++) {
        if ((first[letter] == 0) != (second[letter] == 0)) {
            return false;
        }
    }
    qsort(first, LETTERS, sizeof(int), ascending);
    qsort(second, LETTERS, sizeof(int), ascending);
    return memcmp(first, second, sizeof first) == 0;
}
