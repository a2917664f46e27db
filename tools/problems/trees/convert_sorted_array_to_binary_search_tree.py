"""The values in nums rise strictly. Build a binary search tree of them in which, at every node,
the heights of the two subtrees differ by at most one. Any such tree is right.
"""

from reference.kit import Tree, TreeNode, build_tree, tree_places

NUMBER = 108
TITLE = "Convert Sorted Array to Binary Search Tree"
PROTOTYPE = "struct TreeNode* sortedArrayToBST(int* nums, int numsSize)"
EXAMPLES = """
Input: nums = [-7,2,6]
Output: [2,-7,6]
Input: nums = [1,4,8,20]
Output: [8,4,20,1]
"""
CONSTRAINTS = """
1 <= nums.length <= 10^4
-10^4 <= nums[i] <= 10^4
nums is sorted in strictly increasing order.
"""


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        if not nums:
            return None
        middle = len(nums) // 2
        left, right = map(self.sortedArrayToBST, (nums[:middle], nums[middle + 1:]))
        return TreeNode(nums[middle], left, right)


def in_order(node: TreeNode | None) -> list[int]:
    return [*in_order(node.left), node.val, *in_order(node.right)] if node else []


def check(nums: list[int], answer: Tree) -> bool:
    root = build_tree(answer)
    height: dict[TreeNode | None, int] = {None: 0}
    for node in filter(None, reversed(tree_places(root))):  # children before parents
        left, right = height[node.left], height[node.right]
        if abs(left - right) > 1:
            return False
        height[node] = 1 + max(left, right)
    return in_order(root) == nums
