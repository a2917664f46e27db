// 202. Happy Number

static int squareDigits(int n) {
    int sum = 0;
    for (; n > 0; n /= 10) {
        int digit = n % 10;
        sum += digit * digit;
    }
    return sum;
}

bool isHappy(int n) {
    int slow = n;
    int fast = n;
    do {
        slow = squareDigits(slow);
        fast = squareDigits(squareDigits(fast));
    } while (slow != fast);
    return slow == 1;
}
