int argTop(int* nums, int numsSize) { return numsSize > 1 ? 1 : 0; }
// expect: Wrong Answer
