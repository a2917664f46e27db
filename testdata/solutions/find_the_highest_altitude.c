// 1732. Find the Highest Altitude

int largestAltitude(int* gain, int gainSize) {
    int height = 0;
    int highest = 0;
    for (int i = 0; i < gainSize; i++) {
        height += gain[i];
        if (height > highest) {
            highest = height;
        }
    }
    return highest;
}
