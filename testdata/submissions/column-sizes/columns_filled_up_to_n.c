#define LIMITE 512

// verifica se a rainha da linha l ataca alguma anterior
int ataca(int v[], int l) {
    for (int i = 0; i < l; i++)
        if (v[i] == v[l] || v[i] - v[l] == l - i || v[l] - v[i] == l - i) return 1;
    return 0;
}

void resolve(int v[], int l, int n, char ***saida, int *qtd) {
    if (l == n) {
        char **t = malloc(sizeof(char *) * n);
        for (int i = 0; i < n; i++) {
            t[i] = malloc(n + 1);
            strcpy(t[i], "");
            for (int j = 0; j < n; j++) strncat(t[i], j == v[i] ? "Q" : ".", 1);
        }
        saida[(*qtd)++] = t;
    } else {
        for (v[l] = 0; v[l] < n; v[l]++)
            if (!ataca(v, l)) resolve(v, l + 1, n, saida, qtd);
    }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    int v[n];
    char ***saida = malloc(sizeof(char **) * LIMITE);
    *returnColumnSizes = malloc(sizeof(int) * LIMITE);
    *returnSize = 0;
    resolve(v, 0, n, saida, returnSize);
    for (int i = 0; i < n; i++)
        (*returnColumnSizes)[i] = n;
    return saida;
}
// expect: Runtime Error; line 32
