// 93. Restore IP Addresses

enum { MOST_ADDRESSES = 27 };  // three lengths for each of the first three numbers

static bool isPart(const char* digits, int length) {
    if (length < 1 || length > 3 || (length > 1 && digits[0] == '0')) {
        return false;
    }
    return length < 3 || strncmp(digits, "255", 3) <= 0;
}

char** restoreIpAddresses(char* s, int* returnSize) {
    int length = strlen(s);
    char** addresses = malloc(MOST_ADDRESSES * sizeof(char*));
    *returnSize = 0;
    for (int a = 1; a < length && isPart(s, a); a++) {
        for (int b = a + 1; b < length && isPart(s + a, b - a); b++) {
            for (int c = b + 1; c < length && isPart(s + b, c - b); c++) {
                if (isPart(s + c, length - c)) {
                    char* address = malloc(length + 4);
                    sprintf(address, "%.*s.%.*s.%.*s.%s", a, s, b - a, s + a, c - b, s + b, s + c);
                    addresses[(*returnSize)++] = address;
                }
            }
        }
    }
    return addresses;
}
