// 20. Valid Parentheses

bool isValid(char* s) {
    char expected[strlen(s)];
    int depth = 0;
    for (int i = 0; s[i]; i++) {
        if (s[i] == '(') {
            expected[depth++] = ')';
        } else if (s[i] == '[') {
            expected[depth++] = ']';
        } else if (s[i] == '{') {
            expected[depth++] = '}';
        } else if (depth == 0 || expected[--depth] != s[i]) {
            return false;
        }
    }
    return depth == 0;
}
