// 394. Decode String

enum { LONGEST = 100000 };

// Writes out the text at *s, up to its closing bracket or its end, and returns where it stopped.
static char* expand(char** s, char* out) {
    while (**s && **s != ']') {
        if (isdigit(**s)) {
            int copies = strtol(*s, s, 10);
            (*s)++;
            int length = expand(s, out) - out;
            for (int copy = 1; copy < copies; copy++) {
                memcpy(out + copy * length, out, length);
            }
            out += copies * length;
        } else {
            *out++ = **s;
        }
        (*s)++;
    }
    return out;
}

char* decodeString(char* s) {
    char* decoded = malloc(LONGEST + 1);
    *expand(&s, decoded) = '\0';
    return decoded;
}
