enum { MAXN = 9, MAXSOL = 352 };

static char **render(const int *at, int n, bool flip) {
  char **rows = malloc(n * sizeof rows[0]);
  for (int i = 0; i < n; i++) {
    rows[i] = malloc(MAXN + 1);
    snprintf(rows[i], n + 1, "%s", ".........");
    rows[i][flip ? n - 1 - at[i] : at[i]] = 'Q';
  }
  return rows;
}

// Only the left half of the top row is searched; reflections give the rest.
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
  char ***found = malloc(MAXSOL * sizeof found[0]);
  int at[MAXN] = {-1};
  int level = 0, m = 0;

advance:
  at[level]++;
  if (at[level] >= (level == 0 ? (n + 1) / 2 : n)) {
    if (--level < 0) goto finish;
    goto advance;
  }
  for (int i = 0; i < level; i++)
    if (at[i] == at[level] || abs(at[i] - at[level]) == level - i) goto advance;
  if (level < n - 1) {
    at[++level] = -1;
    goto advance;
  }
  found[m++] = render(at, n, false);
  if (2 * at[0] != n - 1) found[m++] = render(at, n, true);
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
