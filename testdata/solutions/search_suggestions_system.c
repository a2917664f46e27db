// 1268. Search Suggestions System

enum { MOST_SHOWN = 3 };

static int alphabetically(const void* a, const void* b) {
    return strcmp(*(char* const*)a, *(char* const*)b);
}

char*** suggestedProducts(char** products, int productsSize, char* searchWord, int* returnSize,
                          int** returnColumnSizes) {
    qsort(products, productsSize, sizeof(char*), alphabetically);
    int length = strlen(searchWord);
    char*** rows = malloc(length * sizeof(char**));
    *returnColumnSizes = malloc(length * sizeof(int));
    int first = 0;
    int end = productsSize;
    for (int at = 0; at < length; at++) {
        while (first < end && products[first][at] != searchWord[at]) {
            first++;
        }
        while (first < end && products[end - 1][at] != searchWord[at]) {
            end--;
        }
        int count = end - first < MOST_SHOWN ? end - first : MOST_SHOWN;
        rows[at] = malloc(MOST_SHOWN * sizeof(char*));
        for (int i = 0; i < count; i++) {
            rows[at][i] = strdup(products[first + i]);
        }
        (*returnColumnSizes)[at] = count;
    }
    *returnSize = length;
    return rows;
}
