// 97. Interleaving String

bool isInterleave(char* s1, char* s2, char* s3) {
    int length1 = strlen(s1);
    int length2 = strlen(s2);
    if (length1 + length2 != (int)strlen(s3)) {
        return false;
    }
    bool possible[length2 + 1];
    for (int i = 0; i <= length1; i++) {
        for (int j = 0; j <= length2; j++) {
            bool fromFirst = i > 0 && possible[j] && s1[i - 1] == s3[i + j - 1];
            bool fromSecond = j > 0 && possible[j - 1] && s2[j - 1] == s3[i + j - 1];
            possible[j] = i + j == 0 || fromFirst || fromSecond;
        }
    }
    return possible[length2];
}
