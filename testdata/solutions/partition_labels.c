// 763. Partition Labels

int* partitionLabels(char* s, int* returnSize) {
    int last[26];
    for (int i = 0; s[i]; i++) {
        last[s[i] - 'a'] = i;
    }
    int* sizes = malloc(26 * sizeof(int));
    int count = 0;
    int start = 0;
    int end = 0;
    for (int i = 0; s[i]; i++) {
        if (last[s[i] - 'a'] > end) {
            end = last[s[i] - 'a'];
        }
        if (i == end) {
            sizes[count++] = end - start + 1;
            start = i + 1;
        }
    }
    *returnSize = count;
    return sizes;
}
