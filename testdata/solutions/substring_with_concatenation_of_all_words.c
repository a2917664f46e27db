// 30. Substring with Concatenation of All Words

static int compare(const void* a, const void* b) {
    return strcmp(*(char* const*)a, *(char* const*)b);
}

// Equal words all give the same index. -1 is for a piece that is no word.
static int find(char** words, int wordsSize, const char* piece, int width) {
    int low = 0, high = wordsSize - 1;
    while (low <= high) {
        int middle = (low + high) / 2;
        int order = strncmp(piece, words[middle], width);
        if (order == 0) {
            return middle;
        }
        if (order < 0) {
            high = middle - 1;
        } else {
            low = middle + 1;
        }
    }
    return -1;
}

int* findSubstring(char* s, char** words, int wordsSize, int* returnSize) {
    int length = strlen(s), width = strlen(words[0]);
    qsort(words, wordsSize, sizeof(char*), compare);
    int* starts = malloc(length * sizeof(int));
    *returnSize = 0;
    for (int offset = 0; offset < width; offset++) {
        int* unused = calloc(wordsSize + 1, sizeof(int));  // the first is for all other pieces
        for (int i = 0; i < wordsSize; i++) {
            unused[1 + find(words, wordsSize, words[i], width)]++;
        }
        int start = offset;
        for (int end = offset + width; end <= length; end += width) {
            int word = 1 + find(words, wordsSize, s + end - width, width);
            unused[word]--;
            for (; unused[word] < 0; start += width) {
                unused[1 + find(words, wordsSize, s + start, width)]++;
            }
            if (end - start == width * wordsSize) {
                starts[(*returnSize)++] = start;
            }
        }
        free(unused);
    }
    return starts;
}
