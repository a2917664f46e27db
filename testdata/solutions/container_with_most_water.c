// 11. Container With Most Water

int maxArea(int* height, int heightSize) {
    int best = 0;
    int left = 0;
    int right = heightSize - 1;
    while (left < right) {
        int width = right - left;
        int level = height[left] < height[right] ? height[left++] : height[right--];
        if (width * level > best) {
            best = width * level;
        }
    }
    return best;
}
