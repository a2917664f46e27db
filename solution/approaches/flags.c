/* A flag for each column and diagonal makes the test of a square take constant time. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int n;
    int *queens; /* the column of each row's queen */
    bool *columns, *falling, *rising;
    char ***boards;
    int count, capacity;
} Search;

static void add_board(Search *search) {
    int n = search->n;
    char **board = malloc(n * sizeof *board);
    for (int row = 0; row < n; row++) {
        board[row] = malloc(n + 1);
        memset(board[row], '.', n);
        board[row][search->queens[row]] = 'Q';
        board[row][n] = '\0';
    }
    if (search->count == search->capacity) {
        search->capacity = 2 * search->capacity + 16;
        search->boards = realloc(search->boards, search->capacity * sizeof *search->boards);
    }
    search->boards[search->count++] = board;
}

static void place(Search *search, int r) {
    int n = search->n;
    if (r == n) {
        add_board(search);
        return;
    }
    for (int c = 0; c < n; c++) {
        /* r - c is the same along one kind of diagonal, and r + c along the other. */
        bool *falling = &search->falling[r - c + n - 1], *rising = &search->rising[r + c];
        if (search->columns[c] || *falling || *rising) continue;
        search->queens[r] = c;
        search->columns[c] = *falling = *rising = true;
        place(search, r + 1);
        search->columns[c] = *falling = *rising = false;
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    Search search = {.n = n};
    if (n >= 1) {
        search.queens = malloc(n * sizeof *search.queens);
        search.columns = calloc(n, sizeof(bool));
        search.falling = calloc(2 * n - 1, sizeof(bool));
        search.rising = calloc(2 * n - 1, sizeof(bool));
        place(&search, 0);
        free(search.columns);
        free(search.falling);
        free(search.rising);
        free(search.queens);
    }
    *returnSize = search.count;
    *returnColumnSizes = search.count ? malloc(search.count * sizeof **returnColumnSizes) : NULL;
    for (int i = 0; i < search.count; i++) (*returnColumnSizes)[i] = n;
    return search.boards;
}
