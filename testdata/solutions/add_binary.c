// 67. Add Binary

char* addBinary(char* a, char* b) {
    int leftInA = strlen(a);
    int leftInB = strlen(b);
    int length = (leftInA > leftInB ? leftInA : leftInB) + 1;
    char* sum = calloc(length + 1, 1);
    int carry = 0;
    for (int i = length - 1; i >= 0; i--) {
        carry += leftInA > 0 ? a[--leftInA] - '0' : 0;
        carry += leftInB > 0 ? b[--leftInB] - '0' : 0;
        sum[i] = '0' + carry % 2;
        carry /= 2;
    }
    if (sum[0] == '0') {
        memmove(sum, sum + 1, length);
    }
    return sum;
}
