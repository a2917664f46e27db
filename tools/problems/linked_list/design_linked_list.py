"""Build a linked list of your own, whose indexes start at 0. get returns the value at an index,
or -1 if there is no such node. addAtHead and addAtTail add a value at an end. addAtIndex adds
one so that it has that index, unless the index is above the length. deleteAtIndex removes the
node at an index, if there is one.
"""

from reference.kit import Any, Input, Inputs, Random, calls, ints

NUMBER = 707
TITLE = "Design Linked List"
PROTOTYPE = """
MyLinkedList* myLinkedListCreate()
int myLinkedListGet(MyLinkedList* obj, int index)
void myLinkedListAddAtHead(MyLinkedList* obj, int val)
void myLinkedListAddAtTail(MyLinkedList* obj, int val)
void myLinkedListAddAtIndex(MyLinkedList* obj, int index, int val)
void myLinkedListDeleteAtIndex(MyLinkedList* obj, int index)
void myLinkedListFree(MyLinkedList* obj)
"""
EXAMPLES = """
Input: ["MyLinkedList","addAtTail","addAtHead","addAtIndex","get"], [[],[8],[5],[2,6],[2]]
Output: [null,null,null,null,6]
Input: ["MyLinkedList","addAtHead","deleteAtIndex","addAtIndex","get"], [[],[4],[0],[1,9],[0]]
Output: [null,null,null,null,-1]
"""
CONSTRAINTS = """
0 <= index, val <= 1000
At most 2000 calls will be made.
"""


class MyLinkedList:
    def __init__(self) -> None:
        self.values: list[int] = []

    def get(self, index: int) -> int:
        return self.values[index] if index < len(self.values) else -1

    def addAtHead(self, val: int) -> None:
        self.values.insert(0, val)

    def addAtTail(self, val: int) -> None:
        self.values.append(val)

    def addAtIndex(self, index: int, val: int) -> None:
        if index <= len(self.values):
            self.values.insert(index, val)

    def deleteAtIndex(self, index: int) -> None:
        del self.values[index:index + 1]


def draw(random: Random, size: int) -> Input:
    """Changes in the list or just past its end, and then a look at every node."""
    model = MyLinkedList()
    steps: list[tuple[Any, ...]] = [("MyLinkedList",)]
    for val in ints(random, min(size, 999), 0, 1000):
        index = random.randint(0, len(model.values) + 1)
        name, *arguments = random.choice([
            ("addAtHead", val), ("addAtTail", val), ("addAtIndex", index, val), ("get", index),
            ("deleteAtIndex", index), ("deleteAtIndex", max(index - 2, 0)),
        ])
        getattr(model, str(name))(*arguments)
        steps.append((name, *arguments))
    return calls([*steps, *(("get", index) for index in range(len(model.values) + 1))])


def cases(random: Random) -> Inputs:
    longest = [("addAtTail", place % 1001) for place in range(1998)]
    yield calls([("MyLinkedList",), *longest, ("deleteAtIndex", 1000), ("get", 1000)])
