// 58. Length of Last Word

int lengthOfLastWord(char* s) {
    int end = strlen(s);
    while (s[end - 1] == ' ') {
        end--;
    }
    int start = end;
    while (start > 0 && s[start - 1] != ' ') {
        start--;
    }
    return end - start;
}
