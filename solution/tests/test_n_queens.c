/* What any N-Queens solution must do. `make test-solution SOLUTION=mine.c` runs this on yours. */
#include <criterion/criterion.h>
#include <sanitizer/lsan_interface.h>
#include <string.h>

#include "entry.h"

enum { LARGEST_N = 9, MOST_BLOCKS = 352 * (LARGEST_N + 1) + 2 };

static const int COUNTS[LARGEST_N + 1] = {0, 1, 0, 0, 2, 10, 4, 40, 92, 352};

/* A timeout must be given here: Criterion's --timeout does nothing for a test without one. */
TestSuite(n_queens, .timeout = 10);

static Boards solve_checked(int n) {
    Boards result = solve(n);
    cr_assert(result.count >= 0, "n = %d: *returnSize is %d. Was it set?", n, result.count);
    cr_assert(result.count == 0 || (result.boards && result.lengths),
              "n = %d: the result or *returnColumnSizes is NULL", n);
    return result;
}

static void for_each_n(void (*check)(int n, const Boards *result)) {
    for (int n = 1; n <= LARGEST_N; n++) {
        Boards result = solve_checked(n);
        check(n, &result);
        boards_free(&result);
    }
}

static bool same_board(int n, char *const *a, char *const *b) {
    for (int row = 0; row < n; row++)
        if (strcmp(a[row], b[row]) != 0) return false;
    return true;
}

static bool contains(const Boards *result, int n, char *const *board) {
    for (int i = 0; i < result->count; i++)
        if (same_board(n, result->boards[i], board)) return true;
    return false;
}

Test(n_queens, example_with_four_queens) {
    Boards result = solve_checked(4);
    cr_assert_eq(result.count, 2);
    cr_assert(contains(&result, 4, (char *[]){".Q..", "...Q", "Q...", "..Q."}));
    cr_assert(contains(&result, 4, (char *[]){"..Q.", "Q...", "...Q", ".Q.."}));
    boards_free(&result);
}

Test(n_queens, example_with_one_queen) {
    Boards result = solve_checked(1);
    cr_assert_eq(result.count, 1);
    cr_assert_str_eq(result.boards[0][0], "Q");
    boards_free(&result);
}

static void check_count(int n, const Boards *result) {
    cr_assert_eq(result->count, COUNTS[n], "n = %d: %d boards, expected %d", n, result->count,
                 COUNTS[n]);
}

Test(n_queens, counts) {
    for_each_n(check_count);
}

static void check_lengths(int n, const Boards *result) {
    for (int i = 0; i < result->count; i++)
        cr_assert_eq(result->lengths[i], n, "n = %d: column size %d is %d", n, i,
                     result->lengths[i]);
}

Test(n_queens, column_sizes_are_n) {
    for_each_n(check_lengths);
}

static void check_format(int n, const Boards *result) {
    for (int i = 0; i < result->count * n; i++) {
        const char *row = result->boards[i / n][i % n];
        size_t before = strspn(row, ".");
        bool is_well_formed =
            row[before] == 'Q' && before + 1 + strspn(row + before + 1, ".") == strlen(row);
        cr_assert(is_well_formed && strlen(row) == (size_t)n,
                  "n = %d: result[%d][%d] is not one 'Q' among %d squares", n, i / n, i % n, n);
    }
}

Test(n_queens, rows_are_dots_and_one_queen) {
    for_each_n(check_format);
}

static void check_attacks(int n, const Boards *result) {
    for (int i = 0; i < result->count; i++) {
        char **board = result->boards[i];
        for (int row = 0; row < n; row++) {
            for (int above = 0; above < row; above++) {
                int apart = abs((int)strcspn(board[row], "Q") - (int)strcspn(board[above], "Q"));
                cr_assert(apart != 0 && apart != row - above,
                          "n = %d: in result[%d], the queens of rows %d and %d attack", n, i, above,
                          row);
            }
        }
    }
}

Test(n_queens, no_queens_attack) {
    for_each_n(check_attacks);
}

static void check_duplicates(int n, const Boards *result) {
    for (int i = 0; i < result->count; i++)
        cr_assert_not(contains(&(Boards){result->boards, i, NULL}, n, result->boards[i]),
                      "n = %d: result[%d] repeats an earlier board", n, i);
}

Test(n_queens, no_duplicates) {
    for_each_n(check_duplicates);
}

static void check_blocks(int n, const Boards *result) {
    check_count(n, result);
    const void *blocks[MOST_BLOCKS] = {result->boards, result->lengths};
    int count = result->count > 0 ? 2 : 0;
    for (int i = 0; i < result->count; i++) {
        blocks[count++] = result->boards[i];
        for (int row = 0; row < n; row++) blocks[count++] = result->boards[i][row];
    }
    int repeats = 0;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) repeats += blocks[i] == blocks[j];
    cr_assert_eq(repeats, 0, "n = %d: the same block is returned more than once", n);
}

Test(n_queens, blocks_are_distinct) {
    for_each_n(check_blocks);
}

Test(n_queens, repeated_calls_agree) {
    Boards first = solve_checked(6), between = solve_checked(8), again = solve_checked(6);
    check_count(6, &first);
    check_count(8, &between);
    check_count(6, &again);
    for (int i = 0; i < first.count; i++) cr_assert(contains(&again, 6, first.boards[i]));
    boards_free(&first);
    boards_free(&between);
    boards_free(&again);
}

/* Asked for here, because Criterion has passed a test before the check at exit runs. */
Test(n_queens, nothing_leaks) {
    for_each_n(check_count);
    cr_assert_not(__lsan_do_recoverable_leak_check(), "the solution leaks: see the report above");
}
