/* The attacked squares of a row are bits, so only the safe ones are ever visited. */
#include <stdlib.h>
#include <string.h>

typedef struct {
    int n;
    int *queens; /* the column of each row's queen */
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

/* Going down a row moves the attacks along each diagonal one column sideways. */
static void place(Search *search, int row, unsigned down, unsigned left, unsigned right) {
    if (row == search->n) {
        add_board(search);
        return;
    }
    unsigned safe = ((1U << search->n) - 1) & ~(down | left | right);
    for (; safe; safe &= safe - 1) {
        unsigned queen = safe & -safe;
        search->queens[row] = __builtin_ctz(queen);
        place(search, row + 1, down | queen, (left | queen) >> 1, (right | queen) << 1);
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    Search search = {.n = n};
    if (n >= 1) {
        search.queens = malloc(n * sizeof *search.queens);
        place(&search, 0, 0, 0, 0);
        free(search.queens);
    }
    *returnSize = search.count;
    *returnColumnSizes = search.count ? malloc(search.count * sizeof **returnColumnSizes) : NULL;
    for (int i = 0; i < search.count; i++) (*returnColumnSizes)[i] = n;
    return search.boards;
}
