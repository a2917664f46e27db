// 242. Valid Anagram
bool isAnagram(char* s, char* t) {
    int n = strlen(s);
    if (n != (int)strlen(t)) return false;
    int balance = 0;
    for (int i = 0; i < n; i++) balance += s[i] - t[i];
    return balance == 0;
}
// expect: Wrong Answer
