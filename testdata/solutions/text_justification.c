// 68. Text Justification

static char* setLine(char** words, int count, int spaces, int width) {
    char* line = malloc(width + 1);
    memset(line, ' ', width);
    line[width] = '\0';
    int at = 0, gaps = count - 1;
    for (int i = 0; i < count; i++) {
        int length = strlen(words[i]);
        memcpy(line + at, words[i], length);
        if (i < gaps) {
            at += length + spaces / gaps + (i < spaces % gaps);
        }
    }
    return line;
}

char** fullJustify(char** words, int wordsSize, int maxWidth, int* returnSize) {
    char** lines = malloc(wordsSize * sizeof(char*));
    *returnSize = 0;
    for (int start = 0; start < wordsSize;) {
        int count = 0, letters = 0;
        while (start + count < wordsSize &&
               letters + count + (int)strlen(words[start + count]) <= maxWidth) {
            letters += strlen(words[start + count++]);
        }
        int spaces = start + count == wordsSize ? count - 1 : maxWidth - letters;
        lines[(*returnSize)++] = setLine(words + start, count, spaces, maxWidth);
        start += count;
    }
    return lines;
}
