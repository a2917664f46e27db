// 605. Can Place Flowers

bool canPlaceFlowers(int* flowerbed, int flowerbedSize, int n) {
    for (int i = 0; i < flowerbedSize; i++) {
        bool isLeftFree = i == 0 || !flowerbed[i - 1];
        bool isRightFree = i == flowerbedSize - 1 || !flowerbed[i + 1];
        if (isLeftFree && !flowerbed[i] && isRightFree) {
            flowerbed[i] = 1;
            n--;
        }
    }
    return n <= 0;
}
