// 210. Course Schedule II

int* findOrder(int numCourses, int** prerequisites, int prerequisitesSize,
               int* prerequisitesColSize, int* returnSize) {
    int* waiting = calloc(numCourses, sizeof(int));
    int* firstEdge = malloc(numCourses * sizeof(int));
    int* nextEdge = malloc(prerequisitesSize * sizeof(int));
    for (int course = 0; course < numCourses; course++) {
        firstEdge[course] = -1;
    }
    for (int edge = 0; edge < prerequisitesSize; edge++) {
        int required = prerequisites[edge][1];
        nextEdge[edge] = firstEdge[required];
        firstEdge[required] = edge;
        waiting[prerequisites[edge][0]]++;
    }
    int* order = malloc(numCourses * sizeof(int));
    int count = 0;
    for (int course = 0; course < numCourses; course++) {
        if (waiting[course] == 0) {
            order[count++] = course;
        }
    }
    for (int i = 0; i < count; i++) {
        for (int edge = firstEdge[order[i]]; edge >= 0; edge = nextEdge[edge]) {
            int course = prerequisites[edge][0];
            if (--waiting[course] == 0) {
                order[count++] = course;
            }
        }
    }
    free(waiting);
    free(firstEdge);
    free(nextEdge);
    *returnSize = count == numCourses ? count : 0;
    return order;
}
