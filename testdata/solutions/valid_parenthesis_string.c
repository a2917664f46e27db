// 678. Valid Parenthesis String

bool checkValidString(char* s) {
    int fewestOpen = 0;
    int mostOpen = 0;
    for (int i = 0; s[i]; i++) {
        fewestOpen += s[i] == '(' ? 1 : -1;
        mostOpen += s[i] == ')' ? -1 : 1;
        if (mostOpen < 0) {
            return false;
        }
        if (fewestOpen < 0) {
            fewestOpen = 0;
        }
    }
    return fewestOpen == 0;
}
