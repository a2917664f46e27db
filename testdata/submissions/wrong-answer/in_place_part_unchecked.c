int squeeze(char* chars, int charsSize) {
    int runs = 0;
    for (int i = 0; i < charsSize; i++) runs += i == 0 || chars[i] != chars[i - 1];
    return runs;
}
// expect: Wrong Answer
