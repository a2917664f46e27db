// 125. Valid Palindrome

bool isPalindrome(char* s) {
    int left = 0;
    int right = (int)strlen(s) - 1;
    while (left < right) {
        if (!isalnum(s[left])) {
            left++;
        } else if (!isalnum(s[right])) {
            right--;
        } else if (tolower(s[left]) == tolower(s[right])) {
            left++;
            right--;
        } else {
            return false;
        }
    }
    return true;
}
