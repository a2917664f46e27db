// 433. Minimum Genetic Mutation

enum { LARGEST_BANK = 10 };

static int differences(const char* a, const char* b) {
    int count = 0;
    for (int i = 0; a[i]; i++) {
        count += a[i] != b[i];
    }
    return count;
}

int minMutation(char* startGene, char* endGene, char** bank, int bankSize) {
    const char* queue[LARGEST_BANK + 1] = {startGene};
    int steps[LARGEST_BANK + 1] = {0};
    bool isQueued[LARGEST_BANK] = {false};
    int back = 1;
    for (int front = 0; front < back; front++) {
        if (strcmp(queue[front], endGene) == 0) {
            return steps[front];
        }
        for (int i = 0; i < bankSize; i++) {
            if (!isQueued[i] && differences(queue[front], bank[i]) == 1) {
                isQueued[i] = true;
                queue[back] = bank[i];
                steps[back++] = steps[front] + 1;
            }
        }
    }
    return -1;
}
