"""LeetCode's kinds of node, and the arrays that stand for them in a case."""

from __future__ import annotations

from collections import deque
from typing import Any, Callable, NamedTuple

from reference.interface import Shape

END_OF_LEVEL: dict[str, Any] = {}  # a page writes it as #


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


class Node:
    """All four layouts in one. A second argument is the neighbours, the children or the next."""

    def __init__(self, val: int = 0, second: Any = None, random: Any = None, **links: Any) -> None:
        many = second if isinstance(second, list) else []
        self.val = val
        self.neighbors: list[Node] = many
        self.children: list[Node] = many
        self.next: Node | None = None if second is many else second
        self.random: Node | None = random
        self.left: Node | None = None
        self.right: Node | None = None
        vars(self).update(links)


def build_list(values: list[int]) -> ListNode | None:
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def list_nodes(head: Any) -> list[Any]:
    nodes = []
    while head:
        nodes.append(head)
        head = head.next
    return nodes


def list_values(head: ListNode | None) -> list[int]:
    return [node.val for node in list_nodes(head)]


def build_tree(values: list[int | None], make: Callable[..., Any] = TreeNode) -> Any:
    above_root = make()
    open_places = deque([(above_root, "left")])
    for value in values:
        if not open_places:
            break
        parent, side = open_places.popleft()
        if value is not None:
            node = make(value)
            setattr(parent, side, node)
            open_places += [(node, "left"), (node, "right")]
    return above_root.left


def tree_places(root: TreeNode | None) -> list[TreeNode | None]:
    places = [root]
    for node in places:
        if node:
            places += [node.left, node.right]
    while places and not places[-1]:
        places.pop()
    return places


def tree_values(root: TreeNode | None) -> list[int | None]:
    return [node.val if node else None for node in tree_places(root)]


def linked_levels(first: Node | None) -> list[Any]:
    values: list[Any] = []
    while first:
        level = list_nodes(first)
        values += [*(node.val for node in level), END_OF_LEVEL]
        first = next((child for node in level for child in (node.left, node.right) if child), None)
    return values


def build_random_list(pairs: list[list[Any]]) -> Node | None:
    nodes = [Node(value) for value, _ in pairs]
    for node, following, (_, index) in zip(nodes, [*nodes[1:], None], pairs):
        node.next, node.random = following, None if index is None else nodes[index]
    return nodes[0] if nodes else None


def random_list_values(head: Node | None) -> list[list[Any]]:
    index_of = {node: index for index, node in enumerate(list_nodes(head))}
    return [[node.val, index_of.get(node.random)] for node in index_of]


def build_graph(rows: list[list[int]]) -> Node | None:
    nodes = [Node(index + 1) for index in range(len(rows))]
    for node, row in zip(nodes, rows):
        node.neighbors = [nodes[number - 1] for number in row]
    return nodes[0] if nodes else None


def graph_rows(first: Node | None) -> list[list[int]]:
    rows: dict[int, list[int]] = {}
    pending = [first] if first else []
    for node in pending:
        if node.val not in rows:
            rows[node.val] = [neighbor.val for neighbor in node.neighbors]
            pending += node.neighbors
    return [rows[number] for number in sorted(rows)]


def build_nary_tree(values: list[int | None]) -> Node | None:
    parents, at = [Node()], 0
    for value in values:
        if value is None:
            at += 1
        else:
            parents.append(Node(value))
            parents[at].children.append(parents[-1])
    return parents[1] if values else None


def nary_tree_values(root: Node | None) -> list[int | None]:
    values: list[int | None] = []
    parents = [Node(0, [root] if root else [])]
    for node in parents:
        values += [*(child.val for child in node.children), None]
        parents += node.children
    while values and values[-1] is None:
        values.pop()
    return values


class Kind(NamedTuple):
    build: Callable[[Any], Any]
    write: Callable[[Any], Any]


KINDS = {
    "list": Kind(build_list, list_values),
    "tree": Kind(build_tree, tree_values),
    "next-tree": Kind(lambda values: build_tree(values, Node), linked_levels),
    "random-list": Kind(build_random_list, random_list_values),
    "graph": Kind(build_graph, graph_rows),
    "nary-tree": Kind(build_nary_tree, nary_tree_values),
}


def to_python(value: Any, shape: Shape) -> Any:
    """A fresh copy, so that a solution may change it."""
    if shape.depth > 1 or (shape.depth == 1 and shape.element in KINDS):
        return [to_python(item, Shape(shape.element, shape.depth - 1)) for item in value]
    if shape.element in KINDS:
        return KINDS[shape.element].build(value)
    return list(value) if shape.depth else value


def to_plain(value: Any, shape: Shape) -> Any:
    if shape.depth > 0:
        item_shape = Shape(shape.element, shape.depth - 1)
        return [to_plain(item, item_shape) for item in value]
    if shape.element in KINDS:
        return KINDS[shape.element].write(value)
    # LeetCode's own driver prints 1 as true, True as 1, and 3.0 as 3.
    if shape.element == "bool" and value in (0, 1):
        return bool(value)
    is_whole = isinstance(value, bool) or (isinstance(value, float) and value.is_integer())
    if is_whole and shape.element != "double":
        return int(value)
    return None if shape.element == "void" else value
