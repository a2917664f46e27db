// 8. String to Integer (atoi)

int myAtoi(char* s) {
    while (*s == ' ') {
        s++;
    }
    int sign = *s == '-' ? -1 : 1;
    if (*s == '-' || *s == '+') {
        s++;
    }
    long long value = 0;
    for (; isdigit(*s); s++) {
        value = 10 * value + sign * (*s - '0');
        if (value > INT_MAX) {
            return INT_MAX;
        }
        if (value < INT_MIN) {
            return INT_MIN;
        }
    }
    return value;
}
