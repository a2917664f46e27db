typedef struct {
    unsigned char letters[26];
    int index;
} Word;

static int byLetters(const void *a, const void *b) {
    const Word *x = a, *y = b;
    int diff = memcmp(y->letters, x->letters, sizeof x->letters);
    return diff ? diff : y->index - x->index;
}

char*** groupAnagrams(char** strs, int strsSize, int* returnSize, int** returnColumnSizes) {
    Word *words = calloc(strsSize, sizeof *words);
    for (int i = 0; i < strsSize; i++) {
        words[i].index = i;
        for (const char *c = strs[i]; *c; c++) words[i].letters[*c - 'a']++;
    }
    qsort(words, strsSize, sizeof *words, byLetters);
    char ***groups = malloc(strsSize * sizeof *groups);
    int *sizes = malloc(strsSize * sizeof *sizes);
    int count = 0;
    for (int from = 0, to = 0; from < strsSize; from = to) {
        while (to < strsSize && !memcmp(words[from].letters, words[to].letters, 26)) to++;
        groups[count] = malloc((to - from) * sizeof(char *));
        for (int i = from; i < to; i++) groups[count][i - from] = strdup(strs[words[i].index]);
        sizes[count++] = to - from;
    }
    free(words);
    *returnSize = count;
    *returnColumnSizes = sizes;
    return groups;
}
