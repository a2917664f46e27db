// 91. Decode Ways

int numDecodings(char* s) {
    // A prefix may have far more decodings than the whole string, so the counts wrap as unsigned.
    unsigned previous = 0;
    unsigned current = 1;
    for (int i = 0; s[i]; i++) {
        unsigned next = s[i] == '0' ? 0 : current;
        if (i > 0 && (s[i - 1] == '1' || (s[i - 1] == '2' && s[i] <= '6'))) {
            next += previous;
        }
        previous = current;
        current = next;
    }
    return (int)current;
}
