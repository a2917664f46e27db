int summit(int* a, int aSize) {
    for (int i = 0; i + 1 < aSize; i++)
        if (a[i] > a[i + 1]) return i;
    return aSize - 1;
}
// expect: says cannot tell whether
