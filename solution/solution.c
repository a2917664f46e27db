#include <stdlib.h>
#include <string.h>

enum { MAX_N = 31 }; /* a row of the board is the bits of an unsigned */

typedef struct {
    int n;
    unsigned all_columns;
    unsigned queens[MAX_N]; /* one bit for each row */
    char ***boards;
    int count, capacity;
} Search;

/* The caller frees each row and each board, so each is a block of its own. */
static void add_board(Search *search, int mirrored) {
    int n = search->n;
    char **board = malloc(n * sizeof *board);
    for (int row = 0; row < n; row++) {
        int column = __builtin_ctz(search->queens[row]);
        char *text = board[row] = malloc(n + 1);
        memset(text, '.', n);
        text[mirrored ? n - 1 - column : column] = 'Q';
        text[n] = '\0';
    }
    if (search->count == search->capacity) {
        search->capacity = 2 * search->capacity + 16;
        search->boards = realloc(search->boards, search->capacity * sizeof *search->boards);
    }
    search->boards[search->count++] = board;
}

/* Tries each of `choices` in this row. The other three masks are the squares of the row that the
 * queens above attack: straight down, and along each diagonal. */
static void place(Search *search, int row, unsigned choices, unsigned down, unsigned left,
                  unsigned right) {
    for (; choices; choices &= choices - 1) {
        unsigned queen = search->queens[row] = choices & -choices;
        unsigned d = down | queen, l = (left | queen) >> 1, r = (right | queen) << 1;
        unsigned safe = search->all_columns & ~(d | l | r);
        if (safe) {
            place(search, row + 1, safe, d, l, r);
        } else if (d == search->all_columns) {
            add_board(search, 0);
            if (search->n > 1) add_board(search, 1);
        }
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    *returnSize = 0;
    *returnColumnSizes = NULL;
    if (n < 1 || n > MAX_N) return NULL;

    /* Each board has a mirror image, so search only those whose first queen off the middle column
     * is in the left half. */
    Search search = {.n = n, .all_columns = (1U << n) - 1};
    unsigned left_half = (1U << n / 2) - 1, middle = 1U << n / 2;
    place(&search, 0, n == 1 ? middle : left_half, 0, 0, 0);
    if (n % 2 == 1) {
        search.queens[0] = middle;
        place(&search, 1, left_half & ~(middle >> 1), middle, middle >> 1, middle << 1);
    }
    if (search.count == 0) return NULL;

    *returnSize = search.count;
    *returnColumnSizes = malloc(search.count * sizeof **returnColumnSizes);
    for (int i = 0; i < search.count; i++) (*returnColumnSizes)[i] = n;
    return search.boards;
}
