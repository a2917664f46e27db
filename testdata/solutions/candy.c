// 135. Candy

int candy(int* ratings, int ratingsSize) {
    int* sweets = malloc(ratingsSize * sizeof(int));
    for (int i = 0; i < ratingsSize; i++) {
        sweets[i] = i > 0 && ratings[i] > ratings[i - 1] ? sweets[i - 1] + 1 : 1;
    }
    int total = sweets[ratingsSize - 1];
    for (int i = ratingsSize - 2; i >= 0; i--) {
        if (ratings[i] > ratings[i + 1] && sweets[i] <= sweets[i + 1]) {
            sweets[i] = sweets[i + 1] + 1;
        }
        total += sweets[i];
    }
    free(sweets);
    return total;
}
