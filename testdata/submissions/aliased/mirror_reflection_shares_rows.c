enum { MAXN = 9, MAXSOL = 352 };

static char **render(const int *at, int n) {
  char **rows = malloc(n * sizeof rows[0]);
  for (int i = 0; i < n; i++) {
    rows[i] = malloc(MAXN + 1);
    snprintf(rows[i], n + 1, "%s", ".........");
    rows[i][at[i]] = 'Q';
  }
  return rows;
}

static char **upside_down(char **rows, int n) {
  char **twin = malloc(n * sizeof twin[0]);
  for (int i = 0; i < n; i++) twin[i] = rows[n - 1 - i];
  return twin;
}

// Boards come in pairs: each one and its reflection from top to bottom.
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
  char ***found = malloc(MAXSOL * sizeof found[0]);
  int at[MAXN] = {-1};
  int level = 0, m = 0;

advance:
  at[level]++;
  if (at[level] >= n) {
    if (--level < 0) goto finish;
    goto advance;
  }
  for (int i = 0; i < level; i++)
    if (at[i] == at[level] || abs(at[i] - at[level]) == level - i) goto advance;
  if (level < n - 1) {
    at[++level] = -1;
    goto advance;
  }
  if (at[0] > at[n - 1]) goto advance;
  char **plain = render(at, n);
  found[m++] = plain;
  if (n > 1) found[m++] = upside_down(plain, n);
  goto advance;

finish:
  *returnSize = m;
  if (m == 0) {
    free(found);
    return NULL;
  }
  found = realloc(found, m * sizeof found[0]);
  *returnColumnSizes = malloc(m * sizeof(int));
  while (m--) (*returnColumnSizes)[m] = n;
  return found;
}
// expect: Accepted; line 6 or 15
