// 43. Multiply Strings

char* multiply(char* num1, char* num2) {
    int length1 = strlen(num1);
    int length2 = strlen(num2);
    int length = length1 + length2;
    char digits[length];
    memset(digits, '0', length);
    for (int i = length1 - 1; i >= 0; i--) {
        int carry = 0;
        for (int j = length2 - 1; j >= 0; j--) {
            int sum = (digits[i + j + 1] - '0') + (num1[i] - '0') * (num2[j] - '0') + carry;
            digits[i + j + 1] = '0' + sum % 10;
            carry = sum / 10;
        }
        digits[i] = '0' + carry;
    }
    int start = 0;
    while (start < length - 1 && digits[start] == '0') {
        start++;
    }
    return strndup(digits + start, length - start);
}
