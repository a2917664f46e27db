// 1318. Minimum Flips to Make a OR b Equal to c

int minFlips(int a, int b, int c) {
    int flips = 0;
    for (; a || b || c; a >>= 1, b >>= 1, c >>= 1) {
        int ones = (a & 1) + (b & 1);
        flips += c & 1 ? ones == 0 : ones;
    }
    return flips;
}
