#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Mask; /* a bit for each column, or for each of the 2n - 1 diagonals */
enum { MAX_N = 32 };

typedef struct {
    int n;
    int rows[MAX_N + 1]; /* in the order in which they are filled */
    int queens[MAX_N];   /* the column of each row's queen */
    char ***boards;
    int count, capacity;
} Search;

/* The caller frees each row and each board, so each is a block of its own. */
static void add_board(Search *search, bool mirrored, bool upside_down) {
    int n = search->n;
    char **board = malloc(n * sizeof *board);
    for (int row = 0; row < n; row++) {
        int column = search->queens[upside_down ? n - 1 - row : row];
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

static void add_reflections(Search *search) {
    add_board(search, false, false);
    add_board(search, true, false);
    /* If the first two queens mirror each other, the search finds the other two boards itself. */
    if (search->queens[search->rows[0]] + search->queens[search->rows[1]] == search->n - 1) return;
    add_board(search, false, true);
    add_board(search, true, true);
}

/* Tries each of `choices` in the step's row. `open` holds the free columns, and the other masks the
 * taken diagonals: column + row is the same along a rising one, column - row along a falling one.
 */
static inline void place(Search *search, int step, Mask choices, Mask open, Mask rising,
                         Mask falling) {
    int last = search->n - 1, row = search->rows[step], next = search->rows[step + 1];
    for (; choices; choices &= choices - 1) {
        int column = search->queens[row] = __builtin_ctzll(choices);
        Mask queen = choices & -choices, rest = open ^ queen;
        Mask up = rising | queen << row, down = falling | queen << (last - row);
        Mask safe = rest & ~(up >> next | down >> (last - next));
        if (step == 0) safe &= ((Mask)2 << (last - column)) - queen;
        if (safe) place(search, step + 1, safe, rest, up, down);
        else if (!rest) add_reflections(search);
    }
}

/* Reflections turn one board into four, so a quarter of the search is enough. It starts with the
 * two rows beside the middle, which swap when the board is turned over. The first queen stays in
 * the left half, and the second between it and its mirror image. */
char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    Search search = {.n = n};
    if (n == 1) add_board(&search, false, false);
    if (n > 1 && n <= MAX_N) {
        int half = n / 2, steps = 0;
        search.rows[steps++] = half - 1;
        search.rows[steps++] = n - half;
        for (int row = half; row < n; row++)
            if (row != n - half) search.rows[steps++] = row;
        for (int row = half - 2; row >= 0; row--) search.rows[steps++] = row;
        place(&search, 0, ((Mask)1 << half) - 1, ((Mask)1 << n) - 1, 0, 0);
    }
    *returnSize = search.count;
    *returnColumnSizes = search.count ? malloc(search.count * sizeof **returnColumnSizes) : NULL;
    for (int i = 0; i < search.count; i++) (*returnColumnSizes)[i] = n;
    return search.boards;
}
