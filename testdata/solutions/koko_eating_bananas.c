// 875. Koko Eating Bananas

int minEatingSpeed(int* piles, int pilesSize, int h) {
    int low = 1;
    int high = 1000000000;
    while (low < high) {
        int speed = low + (high - low) / 2;
        long long hours = 0;
        for (int i = 0; i < pilesSize; i++) {
            hours += (piles[i] - 1) / speed + 1;
        }
        if (hours <= h) {
            high = speed;
        } else {
            low = speed + 1;
        }
    }
    return low;
}
