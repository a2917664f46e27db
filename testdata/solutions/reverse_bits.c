// 190. Reverse Bits

int reverseBits(int n) {
    unsigned bits = (unsigned)n;
    unsigned reversed = 0;
    for (int i = 0; i < 32; i++) {
        reversed = (reversed << 1) | (bits & 1);
        bits >>= 1;
    }
    return (int)reversed;
}
