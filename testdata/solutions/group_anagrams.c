// 49. Group Anagrams

typedef struct {
    unsigned char counts[26];
    const char* text;
} Word;

static int compareWords(const void* a, const void* b) {
    return memcmp(((const Word*)a)->counts, ((const Word*)b)->counts, 26);
}

char*** groupAnagrams(char** strs, int strsSize, int* returnSize, int** returnColumnSizes) {
    Word* words = calloc(strsSize, sizeof(Word));
    for (int i = 0; i < strsSize; i++) {
        words[i].text = strs[i];
        for (const char* c = strs[i]; *c; c++) {
            words[i].counts[*c - 'a']++;
        }
    }
    qsort(words, strsSize, sizeof(Word), compareWords);
    char*** groups = malloc(strsSize * sizeof(char**));
    int* sizes = malloc(strsSize * sizeof(int));
    int count = 0;
    int start = 0;
    while (start < strsSize) {
        int size = 1;
        while (start + size < strsSize && compareWords(&words[start], &words[start + size]) == 0) {
            size++;
        }
        groups[count] = malloc(size * sizeof(char*));
        for (int i = 0; i < size; i++) {
            groups[count][i] = strdup(words[start + i].text);
        }
        sizes[count++] = size;
        start += size;
    }
    free(words);
    *returnSize = count;
    *returnColumnSizes = sizes;
    return groups;
}
