// 13. Roman to Integer

static int worth(char letter) {
    switch (letter) {
    case 'I': return 1;
    case 'V': return 5;
    case 'X': return 10;
    case 'L': return 50;
    case 'C': return 100;
    case 'D': return 500;
    case 'M': return 1000;
    default: return 0;
    }
}

int romanToInt(char* s) {
    int total = 0;
    for (; *s; s++) {
        int value = worth(s[0]);
        total += value < worth(s[1]) ? -value : value;
    }
    return total;
}
