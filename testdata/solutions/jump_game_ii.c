// 45. Jump Game II

int jump(int* nums, int numsSize) {
    int jumps = 0;
    int edge = 0;
    int reach = 0;
    for (int i = 0; i < numsSize - 1; i++) {
        if (i + nums[i] > reach) {
            reach = i + nums[i];
        }
        if (i == edge) {
            jumps++;
            edge = reach;
        }
    }
    return jumps;
}
