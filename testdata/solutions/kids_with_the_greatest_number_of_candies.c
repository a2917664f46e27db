// 1431. Kids With the Greatest Number of Candies

bool* kidsWithCandies(int* candies, int candiesSize, int extraCandies, int* returnSize) {
    int most = 0;
    for (int i = 0; i < candiesSize; i++) {
        if (candies[i] > most) {
            most = candies[i];
        }
    }
    bool* answers = malloc(candiesSize * sizeof(bool));
    for (int i = 0; i < candiesSize; i++) {
        answers[i] = candies[i] + extraCandies >= most;
    }
    *returnSize = candiesSize;
    return answers;
}
