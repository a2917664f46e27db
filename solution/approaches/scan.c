/* One queen in each row. A square is safe if a scan of the rows above finds no attacker. */
#include <stdbool.h>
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

static bool isSafe(const Search *search, int row, int column) {
    for (int above = 0; above < row; above++) {
        int sideways = abs(search->queens[above] - column);
        if (sideways == 0 || sideways == row - above) return false;
    }
    return true;
}

static void place(Search *search, int row) {
    if (row == search->n) {
        add_board(search);
        return;
    }
    for (int column = 0; column < search->n; column++) {
        if (!isSafe(search, row, column)) continue;
        search->queens[row] = column;
        place(search, row + 1);
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    Search search = {.n = n};
    if (n >= 1) {
        search.queens = malloc(n * sizeof *search.queens);
        place(&search, 0);
        free(search.queens);
    }
    *returnSize = search.count;
    *returnColumnSizes = search.count ? malloc(search.count * sizeof **returnColumnSizes) : NULL;
    for (int i = 0; i < search.count; i++) (*returnColumnSizes)[i] = n;
    return search.boards;
}
