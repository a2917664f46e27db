// 242. Valid Anagram

bool isAnagram(char* s, char* t) {
    int counts[26] = {0};
    for (int i = 0; s[i]; i++) {
        counts[s[i] - 'a']++;
    }
    for (int i = 0; t[i]; i++) {
        counts[t[i] - 'a']--;
    }
    for (int letter = 0; letter < 26; letter++) {
        if (counts[letter] != 0) {
            return false;
        }
    }
    return true;
}
