// 735. Asteroid Collision

int* asteroidCollision(int* asteroids, int asteroidsSize, int* returnSize) {
    int* left = malloc(asteroidsSize * sizeof(int));
    int count = 0;
    for (int i = 0; i < asteroidsSize; i++) {
        int asteroid = asteroids[i];
        while (count > 0 && left[count - 1] > 0 && left[count - 1] < -asteroid) {
            count--;
        }
        if (count == 0 || left[count - 1] < 0 || asteroid > 0) {
            left[count++] = asteroid;
        } else if (left[count - 1] == -asteroid) {
            count--;
        }
    }
    *returnSize = count;
    return left;
}
