// 1143. Longest Common Subsequence

int longestCommonSubsequence(char* text1, char* text2) {
    int length = strlen(text2);
    int common[length + 1];
    memset(common, 0, sizeof(common));
    for (int i = 0; text1[i]; i++) {
        int diagonal = 0;
        for (int j = 1; j <= length; j++) {
            int above = common[j];
            if (text1[i] == text2[j - 1]) {
                common[j] = diagonal + 1;
            } else if (common[j - 1] > above) {
                common[j] = common[j - 1];
            }
            diagonal = above;
        }
    }
    return common[length];
}
