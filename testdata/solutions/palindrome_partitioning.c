// 131. Palindrome Partitioning

typedef struct {
    char*** rows;
    int* sizes;
    int count;
} Partitions;

static bool readsBothWays(const char* text, int length) {
    for (int i = 0; i < length / 2; i++) {
        if (text[i] != text[length - 1 - i]) {
            return false;
        }
    }
    return true;
}

// Piece i runs from cuts[i] up to cuts[i + 1].
static void split(const char* s, int* cuts, int pieces, Partitions* found) {
    int start = cuts[pieces];
    if (s[start] == '\0') {
        char** row = malloc(pieces * sizeof(char*));
        for (int i = 0; i < pieces; i++) {
            row[i] = strndup(s + cuts[i], cuts[i + 1] - cuts[i]);
        }
        found->rows[found->count] = row;
        found->sizes[found->count++] = pieces;
        return;
    }
    for (int last = start; s[last]; last++) {
        if (readsBothWays(s + start, last - start + 1)) {
            cuts[pieces + 1] = last + 1;
            split(s, cuts, pieces + 1, found);
        }
    }
}

char*** partition(char* s, int* returnSize, int** returnColumnSizes) {
    int length = strlen(s);
    int most = 1 << (length - 1);
    Partitions found = {malloc(most * sizeof(char**)), malloc(most * sizeof(int)), 0};
    int cuts[length + 1];
    cuts[0] = 0;
    split(s, cuts, 0, &found);
    *returnSize = found.count;
    *returnColumnSizes = found.sizes;
    return found.rows;
}
