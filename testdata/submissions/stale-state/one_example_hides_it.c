int total;
int triangle(int n) {
    while (n > 0) total += n--;
    return total;
}
// expect: Wrong Answer; line 1
