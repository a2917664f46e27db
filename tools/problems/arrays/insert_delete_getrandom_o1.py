"""Build a set of integers. insert adds a value and remove takes one out; each says whether that
changed the set. getRandom returns a member, each with the same chance, though the judge checks
only that it is a member. Aim for constant time in each, on average.
"""

from collections import OrderedDict

from reference.kit import Any, Input, Inputs, Random, calls, distinct, shuffled

NUMBER = 380
TITLE = "Insert Delete GetRandom O(1)"
PROTOTYPE = """
RandomizedSet* randomizedSetCreate()
bool randomizedSetInsert(RandomizedSet* obj, int val)
bool randomizedSetRemove(RandomizedSet* obj, int val)
int randomizedSetGetRandom(RandomizedSet* obj)
void randomizedSetFree(RandomizedSet* obj)
"""
EXAMPLES = """
Input: ["RandomizedSet","insert","insert","getRandom","remove"], [[],[6],[6],[],[4]]
Output: [null,true,false,6,false]
Input: ["RandomizedSet","insert","insert","remove","getRandom"], [[],[-3],[8],[-3],[]]
Output: [null,true,true,true,8]
"""
CONSTRAINTS = """
-2^31 <= val <= 2^31 - 1
getRandom is never called on an empty set.
At most 2 * 10^5 calls will be made.
"""


class RandomizedSet:
    def __init__(self) -> None:
        self.members: OrderedDict[int, bool] = OrderedDict()

    def insert(self, val: int) -> bool:
        is_new = val not in self.members
        self.members[val] = True
        return is_new

    def remove(self, val: int) -> bool:
        return self.members.pop(val, False)

    def getRandom(self) -> int:
        return next(iter(self.members))


def check(names: list[str], arguments: list[list[int]], answer: list[Any]) -> bool:
    model = RandomizedSet()
    return len(answer) == len(names) and all(
        got in model.members if name == "getRandom" else got == getattr(model, name)(*given)
        for name, given, got in zip(names[1:], arguments[1:], answer[1:])
    )


def draw(random: Random, size: int) -> Input:
    values = random.choice([range(-1, size // 3 + 1), [-(2**31), -1024, 0, 1024, 2**31 - 1]])
    model = RandomizedSet()
    steps: list[list[Any]] = [["RandomizedSet"]]
    for name in random.choices(["insert", "remove", "getRandom"], [3, 2, 2], k=2 * size):
        name = name if model.members or name == "remove" else "insert"
        given = [] if name == "getRandom" else [random.choice(values)]
        getattr(model, name)(*given)
        steps.append([name, *given])
    return calls(steps)


def cases(random: Random) -> Inputs:
    # LeetCode accepts a pass over the members for each call, so they stay few.
    values = distinct(random, 10_000, -(2**31), 2**31 - 1)
    steps = [["insert", value] for value in values]
    for value in shuffled(random, values):
        steps += [["getRandom"], ["remove", value]]
    yield calls([["RandomizedSet"], *steps])
    yield calls([["RandomizedSet"], *[["insert", 7], ["remove", 7]] * 100_000])  # the most calls
