// 846. Hand of Straights

typedef struct {
    int value;
    int count;
} Pile;

static int compareInts(const void* a, const void* b) {
    int x = *(const int*)a;
    int y = *(const int*)b;
    return (x > y) - (x < y);
}

bool isNStraightHand(int* hand, int handSize, int groupSize) {
    qsort(hand, handSize, sizeof(int), compareInts);
    Pile piles[handSize];
    int distinct = 0;
    for (int i = 0; i < handSize; i++) {
        if (i > 0 && hand[i] == hand[i - 1]) {
            piles[distinct - 1].count++;
        } else {
            piles[distinct++] = (Pile){hand[i], 1};
        }
    }
    for (int first = 0; first < distinct; first++) {
        int groups = piles[first].count;
        if (groups == 0) {
            continue;
        }
        if (first + groupSize > distinct) {
            return false;
        }
        for (int step = 1; step < groupSize; step++) {
            Pile* pile = &piles[first + step];
            if (pile->value != piles[first].value + step || pile->count < groups) {
                return false;
            }
            pile->count -= groups;
        }
    }
    return true;
}
