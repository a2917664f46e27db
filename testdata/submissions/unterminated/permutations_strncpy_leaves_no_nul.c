#define LIMIT 400

void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }

bool nextPerm(int *p, int n) {
	int i = n - 2;
	while (i >= 0 && p[i] > p[i + 1]) i--;
	if (i < 0) return false;
	int j = n - 1;
	while (p[j] < p[i]) j--;
	swap(p + i, p + j);
	for (i++, j = n - 1; i < j; i++, j--) swap(p + i, p + j);
	return true;
}

bool peaceful(int *p, int n) {
	for (int a = 1; a < n; a++)
		for (int b = 0; b < a; b++)
			if (abs(p[a] - p[b]) == a - b) return false;
	return true;
}

char *rowText(int at, int n) {
	char *s = malloc(n + 1);
	strncpy(s, ".........", n);
	s[at] = 'Q';
	return s;
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
	int perm[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
	char ***res = malloc(LIMIT * sizeof(char **));
	int *lens = malloc(LIMIT * sizeof(int));
	int k = 0;
	do {
		if (!peaceful(perm, n)) continue;
		res[k] = malloc(n * sizeof(char *));
		for (int i = 0; i < n; i++) res[k][i] = rowText(perm[i], n);
		lens[k++] = n;
	} while (nextPerm(perm, n));
	*returnSize = k;
	*returnColumnSizes = lens;
	return res;
}
// expect: Runtime Error; line 24 or 25
