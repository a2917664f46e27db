// 224. Basic Calculator

int calculate(char* s) {
    // The sign that each open parenthesis gives to all that is inside it.
    int* outerSigns = malloc((strlen(s) + 1) * sizeof(int));
    int depth = 0;
    int sign = 1;
    long long total = 0;
    outerSigns[0] = 1;
    while (*s) {
        if (isdigit(*s)) {
            total += sign * strtoll(s, &s, 10);
            continue;
        }
        if (*s == '+') {
            sign = outerSigns[depth];
        } else if (*s == '-') {
            sign = -outerSigns[depth];
        } else if (*s == '(') {
            outerSigns[++depth] = sign;
        } else if (*s == ')') {
            depth--;
        }
        s++;
    }
    free(outerSigns);
    return total;
}
