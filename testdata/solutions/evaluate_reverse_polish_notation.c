// 150. Evaluate Reverse Polish Notation

static int apply(char operation, int left, int right) {
    switch (operation) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    default:
        return left / right;
    }
}

int evalRPN(char** tokens, int tokensSize) {
    int* stack = malloc(tokensSize * sizeof(int));
    int depth = 0;
    for (int i = 0; i < tokensSize; i++) {
        const char* token = tokens[i];
        if (isdigit(token[0]) || token[1] != '\0') {
            stack[depth++] = atoi(token);
        } else {
            depth--;
            stack[depth - 1] = apply(token[0], stack[depth - 1], stack[depth]);
        }
    }
    int result = stack[0];
    free(stack);
    return result;
}
