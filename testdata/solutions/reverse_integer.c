// 7. Reverse Integer

int reverse(int x) {
    int reversed = 0;
    for (; x != 0; x /= 10) {
        // A tenth digit is 1 or 2, so it cannot overflow by itself.
        if (reversed > INT_MAX / 10 || reversed < INT_MIN / 10) {
            return 0;
        }
        reversed = reversed * 10 + x % 10;
    }
    return reversed;
}
