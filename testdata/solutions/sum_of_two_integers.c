// 371. Sum of Two Integers

int getSum(int a, int b) {
    unsigned sum = (unsigned)a;
    unsigned carry = (unsigned)b;
    while (carry != 0) {
        unsigned next = (sum & carry) << 1;
        sum ^= carry;
        carry = next;
    }
    return (int)sum;
}
