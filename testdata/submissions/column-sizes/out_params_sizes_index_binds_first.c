void addAnswer(int* pos, int n, char**** ans, int* ansSize, int** colSizes) {
  int k = *ansSize;
  *ans = (char***)realloc(*ans, sizeof(char**) * (k + 1));
  *colSizes = (int*)realloc(*colSizes, sizeof(int) * (k + 1));
  *colSizes[k] = n;
  (*ans)[k] = (char**)malloc(sizeof(char*) * n);
  for (int i = 0; i < n; ++i) {
    (*ans)[k][i] = (char*)calloc(n + 1, sizeof(char));
    memset((*ans)[k][i], '.', n);
    (*ans)[k][i][pos[i]] = 'Q';
  }
  (*ansSize)++;
}

void dfs(int i, int* pos, int n, char**** ans, int* ansSize, int** colSizes) {
  if (i >= n) {
    addAnswer(pos, n, ans, ansSize, colSizes);
    return;
  }
  for (pos[i] = 0; pos[i] < n; ++pos[i]) {
    int j = 0;
    while (j < i && pos[j] != pos[i] && abs(pos[j] - pos[i]) != i - j) ++j;
    if (j == i) dfs(i + 1, pos, n, ans, ansSize, colSizes);
  }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
  char*** ans = NULL;
  int* pos = (int*)malloc(sizeof(int) * n);
  *returnSize = 0;
  *returnColumnSizes = NULL;
  dfs(0, pos, n, &ans, returnSize, returnColumnSizes);
  free(pos);
  return ans;
}
// expect: Runtime Error; line 5
