// 32. Longest Valid Parentheses

int longestValidParentheses(char* s) {
    // The places of the open brackets, above the place before the current stretch.
    int* stack = malloc((strlen(s) + 1) * sizeof(int));
    int top = 0;
    int best = 0;
    stack[0] = -1;
    for (int i = 0; s[i]; i++) {
        if (s[i] == '(') {
            stack[++top] = i;
        } else if (top == 0) {
            stack[0] = i;
        } else {
            int length = i - stack[--top];
            best = length > best ? length : best;
        }
    }
    free(stack);
    return best;
}
