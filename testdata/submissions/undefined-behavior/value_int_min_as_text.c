int myAtoi(char* s) {
    while (*s == ' ') s++;
    int sign = *s == '-' ? -1 : 1;
    if (*s == '-' || *s == '+') s++;
    int value = 0;
    for (; isdigit(*s); s++) {
        int digit = *s - '0';
        if (value > INT_MAX / 10 || (value == INT_MAX / 10 && digit > (sign > 0 ? 7 : 8)))
            return sign > 0 ? INT_MAX : INT_MIN;
        value = value * 10 + digit;
    }
    return sign * value;
}
// expect: Runtime Error
