// 84. Largest Rectangle in Histogram

int largestRectangleArea(int* heights, int heightsSize) {
    int* stack = malloc(heightsSize * sizeof(int));
    int depth = 0;
    int best = 0;
    for (int i = 0; i <= heightsSize; i++) {
        while (depth > 0 && (i == heightsSize || heights[stack[depth - 1]] > heights[i])) {
            int height = heights[stack[--depth]];
            int start = depth > 0 ? stack[depth - 1] + 1 : 0;
            int area = height * (i - start);
            if (area > best) {
                best = area;
            }
        }
        stack[depth++] = i;
    }
    free(stack);
    return best;
}
