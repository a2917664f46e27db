// 20.
bool isValid(char* s) {
    char stack[10000];
    int top = 0;
    for (; *s; s++) {
        if (*s == '(') stack[top++] = ')';
        else if (*s == '[') stack[top++] = ']';
        else if (*s == '{') stack[top++] = '}';
        else if (stack[--top] != *s) return false;
    }
    return top == 0;
}
// expect: Runtime Error; line 9
