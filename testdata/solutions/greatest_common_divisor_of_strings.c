// 1071. Greatest Common Divisor of Strings

char* gcdOfStrings(char* str1, char* str2) {
    int length1 = strlen(str1), length2 = strlen(str2);
    int unit = length1;
    while (length1 % unit != 0 || length2 % unit != 0) {
        unit--;
    }
    bool repeats = strncmp(str1, str2, unit) == 0 &&
                   strncmp(str1, str1 + unit, length1 - unit) == 0 &&
                   strncmp(str2, str2 + unit, length2 - unit) == 0;
    return strndup(str1, repeats ? unit : 0);
}
