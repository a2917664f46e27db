// 621. Task Scheduler

int leastInterval(char* tasks, int tasksSize, int n) {
    int counts[26] = {0};
    int most = 0;
    int tied = 0;
    for (int i = 0; i < tasksSize; i++) {
        int count = ++counts[tasks[i] - 'A'];
        if (count > most) {
            most = count;
            tied = 1;
        } else if (count == most) {
            tied++;
        }
    }
    int frame = (most - 1) * (n + 1) + tied;
    return frame > tasksSize ? frame : tasksSize;
}
