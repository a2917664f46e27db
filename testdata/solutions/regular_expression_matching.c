// 10. Regular Expression Matching

bool isMatch(char* s, char* p) {
    int textLength = strlen(s);
    int patternLength = strlen(p);
    // matches[i][j] tells whether the text from i on matches the pattern from j on.
    bool matches[textLength + 1][patternLength + 1];
    for (int i = textLength; i >= 0; i--) {
        matches[i][patternLength] = i == textLength;
        for (int j = patternLength - 1; j >= 0; j--) {
            bool first = i < textLength && (p[j] == '.' || p[j] == s[i]);
            if (p[j + 1] == '*') {
                matches[i][j] = matches[i][j + 2] || (first && matches[i + 1][j]);
            } else {
                matches[i][j] = first && matches[i + 1][j + 1];
            }
        }
    }
    return matches[0][0];
}
