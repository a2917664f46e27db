// 383. Ransom Note

bool canConstruct(char* ransomNote, char* magazine) {
    int supply[26] = {0};
    for (char* letter = magazine; *letter; letter++) {
        supply[*letter - 'a']++;
    }
    for (char* letter = ransomNote; *letter; letter++) {
        if (--supply[*letter - 'a'] < 0) {
            return false;
        }
    }
    return true;
}
