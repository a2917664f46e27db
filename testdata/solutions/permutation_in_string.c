// 567. Permutation in String

bool checkInclusion(char* s1, char* s2) {
    int needed[26] = {0};
    int length = strlen(s1);
    for (int i = 0; i < length; i++) {
        needed[s1[i] - 'a']++;
    }
    int left = 0;
    for (int right = 0; s2[right]; right++) {
        needed[s2[right] - 'a']--;
        while (needed[s2[right] - 'a'] < 0) {
            needed[s2[left++] - 'a']++;
        }
        if (right - left + 1 == length) {
            return true;
        }
    }
    return false;
}
