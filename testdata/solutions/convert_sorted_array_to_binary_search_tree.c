// 108. Convert Sorted Array to Binary Search Tree

struct TreeNode* sortedArrayToBST(int* nums, int numsSize) {
    if (numsSize == 0) {
        return NULL;
    }
    int middle = numsSize / 2;
    struct TreeNode* root = malloc(sizeof(struct TreeNode));
    root->val = nums[middle];
    root->left = sortedArrayToBST(nums, middle);
    root->right = sortedArrayToBST(nums + middle + 1, numsSize - middle - 1);
    return root;
}
