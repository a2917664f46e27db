// 212. Word Search II

typedef struct Prefix {
    struct Prefix* children[26];
    int childCount;
    const char* word;
} Prefix;

typedef struct {
    char** board;
    int rows;
    int cols;
    char** found;
    int count;
} Search;

static void addWord(Prefix* node, const char* word) {
    for (const char* c = word; *c; c++) {
        int letter = *c - 'a';
        if (!node->children[letter]) {
            node->children[letter] = calloc(1, sizeof(Prefix));
            node->childCount++;
        }
        node = node->children[letter];
    }
    node->word = word;
}

static void freePrefix(Prefix* node) {
    for (int letter = 0; letter < 26; letter++) {
        if (node->children[letter]) {
            freePrefix(node->children[letter]);
        }
    }
    free(node);
}

static void explore(Search* search, Prefix* parent, int row, int col) {
    if (row < 0 || row >= search->rows || col < 0 || col >= search->cols) {
        return;
    }
    char c = search->board[row][col];
    if (c == '#' || !parent->children[c - 'a']) {
        return;
    }
    Prefix* node = parent->children[c - 'a'];
    if (node->word) {
        search->found[search->count++] = strdup(node->word);
        node->word = NULL;
    }
    if (node->childCount > 0) {
        search->board[row][col] = '#';
        explore(search, node, row - 1, col);
        explore(search, node, row + 1, col);
        explore(search, node, row, col - 1);
        explore(search, node, row, col + 1);
        search->board[row][col] = c;
    }
    // A branch whose words have all been found is never worth entering again.
    if (node->childCount == 0) {
        free(node);
        parent->children[c - 'a'] = NULL;
        parent->childCount--;
    }
}

char** findWords(char** board, int boardSize, int* boardColSize, char** words, int wordsSize,
                 int* returnSize) {
    Prefix* root = calloc(1, sizeof(Prefix));
    for (int i = 0; i < wordsSize; i++) {
        addWord(root, words[i]);
    }
    Search search = {board, boardSize, boardColSize[0], malloc(wordsSize * sizeof(char*)), 0};
    for (int row = 0; row < search.rows; row++) {
        for (int col = 0; col < search.cols; col++) {
            explore(&search, root, row, col);
        }
    }
    freePrefix(root);
    *returnSize = search.count;
    return search.found;
}
