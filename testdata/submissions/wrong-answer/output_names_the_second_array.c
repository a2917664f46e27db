void copyInto(int* src, int srcSize, int* dst, int dstSize) { }
// expect: Wrong Answer
