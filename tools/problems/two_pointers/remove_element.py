"""Move the values of nums that differ from val to its front, in any order, and return how many
they are. What comes after them does not count.
"""

NUMBER = 27
TITLE = "Remove Element"
PROTOTYPE = "int removeElement(int* nums, int numsSize, int val)"
EXAMPLES = """
Input: nums = [7,4,7,9,1], val = 7
Output: 3, nums = [4,9,1,_,_]
Input: nums = [5,8], val = 6
Output: 2, nums = [5,8]
"""
CONSTRAINTS = """
0 <= nums.length <= 100
0 <= nums[i] <= 50
0 <= val <= 100
"""
ORDER = "any-order"


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        nums[:] = [value for value in nums if value != val]
        return len(nums)
