"""Linked lists and trees, and the arrays that stand for them in a case."""

from __future__ import annotations

from collections import deque
from typing import Any


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


def build_list(values: list[int]) -> ListNode | None:
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def list_values(head: ListNode | None) -> list[int]:
    values = []
    while head:
        values.append(head.val)
        head = head.next
    return values


def build_tree(values: list[int | None]) -> TreeNode | None:
    above_root = TreeNode()
    open_places = deque([(above_root, "left")])
    for value in values:
        if not open_places:
            break
        parent, side = open_places.popleft()
        if value is not None:
            node = TreeNode(value)
            setattr(parent, side, node)
            open_places += [(node, "left"), (node, "right")]
    return above_root.left


def tree_values(root: TreeNode | None) -> list[int | None]:
    places = [root]
    for node in places:
        if node:
            places += [node.left, node.right]
    while places and not places[-1]:
        places.pop()
    return [node.val if node else None for node in places]


def to_python(value: Any, nodes: str | None, depth: int) -> Any:
    """A fresh copy, so that a solution may change it."""
    if depth > 0:
        return [to_python(item, nodes, depth - 1) for item in value]
    if nodes:
        return build_list(value) if nodes == "list" else build_tree(value)
    return value


def to_plain(value: Any, nodes: str | None, depth: int) -> Any:
    if depth > 0:
        return [to_plain(item, nodes, depth - 1) for item in value]
    if nodes:
        return list_values(value) if nodes == "list" else tree_values(value)
    return value
