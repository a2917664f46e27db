"""Build a stack of integers. push adds a value, pop removes the newest one, top returns the
newest one, and getMin returns the smallest one that is on the stack. Aim for constant time
in each.
"""

from reference.kit import Any, Input, Inputs, Random, calls

NUMBER = 155
TITLE = "Min Stack"
PROTOTYPE = """
MinStack* minStackCreate()
void minStackPush(MinStack* obj, int val)
void minStackPop(MinStack* obj)
int minStackTop(MinStack* obj)
int minStackGetMin(MinStack* obj)
void minStackFree(MinStack* obj)
"""
EXAMPLES = """
Input: ["MinStack","push","push","getMin","pop","getMin"], [[],[6],[2],[],[],[]]
Output: [null,null,null,2,null,6]
Input: ["MinStack","push","push","top","getMin"], [[],[-4],[9],[],[]]
Output: [null,null,null,9,-4]
"""
CONSTRAINTS = """
-2^31 <= val <= 2^31 - 1
pop, top and getMin are never called on an empty stack.
At most 3 * 10^4 calls will be made.
"""


class MinStack:
    def __init__(self) -> None:
        self.entries: list[tuple[int, int]] = []  # a value, and the smallest up to it

    def push(self, val: int) -> None:
        self.entries.append((val, min(val, self.getMin()) if self.entries else val))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]


def valid(names: list[str], arguments: list[list[int]]) -> bool:
    size = 0
    for name in names[1:]:
        if size == 0 and name != "push":
            return False
        size += (name == "push") - (name == "pop")
    return True


def draw(random: Random, size: int) -> Input:
    values = random.choice([range(1, 4), range(-9, 10), [-(2**31), 1 - 2**31, 0, 2**31 - 1]])
    steps: list[tuple[Any, ...]] = [("MinStack",)]
    held = 0
    for name in random.choices(["push", "pop", "top", "getMin"], [4, 3, 1, 3], k=size):
        name = name if held else "push"
        steps.append((name, random.choice(values)) if name == "push" else (name,))
        held += (name == "push") - (name == "pop")
    return calls(steps)


def cases(random: Random) -> Inputs:
    falling = [("push", -value) for value in range(29_998)]
    yield calls([("MinStack",), *falling, ("top",), ("getMin",)])
    yield calls([("MinStack",), *falling[:10_000], *[("getMin",), ("pop",)] * 10_000])
