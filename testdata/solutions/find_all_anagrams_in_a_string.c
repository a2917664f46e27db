// 438. Find All Anagrams in a String

int* findAnagrams(char* s, char* p, int* returnSize) {
    int width = strlen(p);
    int missing[26] = {0};
    for (int i = 0; i < width; i++) {
        missing[p[i] - 'a']++;
    }
    int* starts = malloc(strlen(s) * sizeof(int));
    *returnSize = 0;
    int start = 0;
    for (int end = 0; s[end]; end++) {
        missing[s[end] - 'a']--;
        while (missing[s[end] - 'a'] < 0) {
            missing[s[start++] - 'a']++;
        }
        if (end - start + 1 == width) {
            starts[(*returnSize)++] = start;
        }
    }
    return starts;
}
