// 12. Integer to Roman

char* intToRoman(int num) {
    static const int values[] = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    static const char* const letters[] = {"M",  "CM", "D",  "CD", "C",  "XC", "L",
                                          "XL", "X",  "IX", "V",  "IV", "I"};
    char* numeral = calloc(sizeof "MMMDCCCLXXXVIII", 1);
    for (int i = 0; num > 0; i++) {
        for (; num >= values[i]; num -= values[i]) {
            strcat(numeral, letters[i]);
        }
    }
    return numeral;
}
