// 853. Car Fleet

typedef struct {
    int distance;
    int speed;
} Car;

static int byDistance(const void* a, const void* b) {
    int x = ((const Car*)a)->distance;
    int y = ((const Car*)b)->distance;
    return (x > y) - (x < y);
}

static bool arrivesLater(Car a, Car b) {
    return (long long)a.distance * b.speed > (long long)b.distance * a.speed;
}

int carFleet(int target, int* position, int positionSize, int* speed, int speedSize) {
    Car* cars = malloc(positionSize * sizeof(Car));
    for (int i = 0; i < positionSize; i++) {
        cars[i] = (Car){target - position[i], speed[i]};
    }
    qsort(cars, positionSize, sizeof(Car), byDistance);
    int fleets = 1;
    Car leader = cars[0];
    for (int i = 1; i < positionSize; i++) {
        if (arrivesLater(cars[i], leader)) {
            leader = cars[i];
            fleets++;
        }
    }
    free(cars);
    return fleets;
}
