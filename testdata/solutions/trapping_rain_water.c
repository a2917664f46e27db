// 42. Trapping Rain Water

int trap(int* height, int heightSize) {
    int water = 0;
    int level = 0;
    int left = 0;
    int right = heightSize - 1;
    while (left < right) {
        int lower = height[left] < height[right] ? height[left++] : height[right--];
        if (lower > level) {
            level = lower;
        }
        water += level - lower;
    }
    return water;
}
