// 6. Zigzag Conversion

char* convert(char* s, int numRows) {
    int length = strlen(s);
    int period = numRows > 1 ? 2 * numRows - 2 : 1;
    char* result = malloc(length + 1);
    int used = 0;
    for (int row = 0; row < numRows; row++) {
        bool isInner = row > 0 && row < numRows - 1;
        for (int down = row; down < length; down += period) {
            result[used++] = s[down];
            int up = down + period - 2 * row;
            if (isInner && up < length) {
                result[used++] = s[up];
            }
        }
    }
    result[used] = '\0';
    return result;
}
