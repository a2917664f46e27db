// 2300. Successful Pairs of Spells and Potions

static int ascending(const void* a, const void* b) {
    return *(const int*)a - *(const int*)b;
}

int* successfulPairs(int* spells, int spellsSize, int* potions, int potionsSize, long long success,
                     int* returnSize) {
    qsort(potions, potionsSize, sizeof(int), ascending);
    int* counts = malloc(spellsSize * sizeof(int));
    for (int i = 0; i < spellsSize; i++) {
        int low = 0;
        int high = potionsSize;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if ((long long)spells[i] * potions[middle] < success) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        counts[i] = potionsSize - low;
    }
    *returnSize = spellsSize;
    return counts;
}
