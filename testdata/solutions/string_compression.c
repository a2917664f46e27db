// 443. String Compression

int compress(char* chars, int charsSize) {
    int used = 0;
    int end = 0;
    for (int start = 0; start < charsSize; start = end) {
        while (end < charsSize && chars[end] == chars[start]) {
            end++;
        }
        chars[used++] = chars[start];
        if (end - start > 1) {
            // chars may have no room for the '\0' that sprintf adds.
            char digits[12];
            int count = sprintf(digits, "%d", end - start);
            memcpy(chars + used, digits, count);
            used += count;
        }
    }
    return used;
}
