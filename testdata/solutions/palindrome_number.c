// 9. Palindrome Number

bool isPalindrome(int x) {
    long long reversed = 0;
    for (int rest = x; rest > 0; rest /= 10) {
        reversed = reversed * 10 + rest % 10;
    }
    return reversed == x;
}
