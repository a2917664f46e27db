// 72. Edit Distance

static int smaller(int a, int b) {
    return a < b ? a : b;
}

int minDistance(char* word1, char* word2) {
    int length = strlen(word2);
    int edits[length + 1];
    for (int j = 0; j <= length; j++) {
        edits[j] = j;
    }
    for (int i = 0; word1[i]; i++) {
        int diagonal = edits[0];
        edits[0] = i + 1;
        for (int j = 1; j <= length; j++) {
            int above = edits[j];
            if (word1[i] == word2[j - 1]) {
                edits[j] = diagonal;
            } else {
                edits[j] = 1 + smaller(diagonal, smaller(above, edits[j - 1]));
            }
            diagonal = above;
        }
    }
    return edits[length];
}
