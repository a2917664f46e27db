"""Build a set that starts with every integer from 1 up. popSmallest takes the smallest one out
and returns it. addBack puts num in, and does nothing if it is there already.
"""

from reference.kit import Input, Inputs, Random, calls, ints, shuffled

NUMBER = 2336
TITLE = "Smallest Number in Infinite Set"
PROTOTYPE = """
SmallestInfiniteSet* smallestInfiniteSetCreate()
int smallestInfiniteSetPopSmallest(SmallestInfiniteSet* obj)
void smallestInfiniteSetAddBack(SmallestInfiniteSet* obj, int num)
void smallestInfiniteSetFree(SmallestInfiniteSet* obj)
"""
EXAMPLES = """
Input: ["SmallestInfiniteSet","popSmallest","addBack","popSmallest"], [[],[],[1],[]]
Output: [null,1,null,1]
Input: ["SmallestInfiniteSet","addBack","popSmallest","popSmallest"], [[],[7],[],[]]
Output: [null,null,1,2]
"""
CONSTRAINTS = """
1 <= num <= 1000
At most 1000 calls will be made.
"""


class SmallestInfiniteSet:
    def __init__(self) -> None:
        self.is_out = bytearray()  # for each number from 1 on; the later ones are all in

    def popSmallest(self) -> int:
        if 0 not in self.is_out:
            self.is_out.append(0)
        index = self.is_out.index(0)
        self.is_out[index] = 1
        return index + 1

    def addBack(self, num: int) -> None:
        if num <= len(self.is_out):
            self.is_out[num - 1] = 0


def draw(random: Random, size: int) -> Input:
    """What is added back has mostly been taken out."""
    count = min(size, 249)
    pops = [("popSmallest",)] * count
    adds = [("addBack", num) for num in ints(random, count, 1, count + 2)]
    return calls([("SmallestInfiniteSet",), *pops, *shuffled(random, adds + pops[::2]), *pops])


def cases(random: Random) -> Inputs:
    yield calls([("SmallestInfiniteSet",), *[("popSmallest",)] * 1000])
