// 151. Reverse Words in a String

char* reverseWords(char* s) {
    int end = strlen(s), length = 0;
    char* reversed = malloc(end + 1);
    while (end > 0) {
        int start = end;
        while (start > 0 && s[start - 1] != ' ') {
            start--;
        }
        if (start < end && length > 0) {
            reversed[length++] = ' ';
        }
        memcpy(reversed + length, s + start, end - start);
        length += end - start;
        end = start - 1;
    }
    reversed[length] = '\0';
    return reversed;
}
