// 47. Permutations II

typedef struct {
    int supply[21];  // of each value from -10 to 10
    int row[8];
    int length;
    int** rows;
    int count;
} Search;

static void fill(Search* search, int place) {
    if (place == search->length) {
        size_t bytes = place * sizeof(int);
        search->rows[search->count++] = memcpy(malloc(bytes), search->row, bytes);
        return;
    }
    for (int value = -10; value <= 10; value++) {
        if (search->supply[value + 10] > 0) {
            search->supply[value + 10]--;
            search->row[place] = value;
            fill(search, place + 1);
            search->supply[value + 10]++;
        }
    }
}

int** permuteUnique(int* nums, int numsSize, int* returnSize, int** returnColumnSizes) {
    Search search = {.length = numsSize};
    int total = 1;
    for (int i = 0; i < numsSize; i++) {
        total = total * (i + 1) / ++search.supply[nums[i] + 10];
    }
    search.rows = malloc(total * sizeof(int*));
    fill(&search, 0);
    *returnSize = total;
    *returnColumnSizes = malloc(total * sizeof(int));
    for (int i = 0; i < total; i++) {
        (*returnColumnSizes)[i] = numsSize;
    }
    return search.rows;
}
