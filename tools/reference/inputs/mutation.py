"""Inputs a small step from a given one. Each still has to be held against the rules."""

from __future__ import annotations

import re
from random import Random
from typing import Any, Callable

from reference.builders import shuffled
from reference.constraints.rules import TREES, item_shape
from reference.interface import Input, Interface, Shape
from reference.nodes import TreeNode, build_tree, tree_places, tree_values

Items = list[Any]

# Each gets the items and two places among them, in rising order.
EDITS: tuple[Callable[[Items, int, int], Items], ...] = (
    lambda items, a, b: items[:a] + items[a + 1:],
    lambda items, a, b: items[:b] + [items[a]] + items[b:],
    lambda items, a, b: items[:b] + [items[a]] + items[b + 1:],
    lambda items, a, b: items[:a] + [items[b]] + items[a + 1:],
    lambda items, a, b: [items[{a: b, b: a}.get(at, at)] for at in range(len(items))],
    lambda items, a, b: items[:a] + items[a:b + 1][::-1] + items[b + 1:],
    lambda items, a, b: items[b:] + items[:b],
    lambda items, a, b: items[a:b + 1],
    lambda items, a, b: items[:b + 1] * 2,
    lambda items, a, b: items[:b + 1] + items[:b + a % 2][::-1],
)


def edited(random: Random, items: Items) -> Items:
    a, b = sorted(random.choices(range(len(items)), k=2))
    return random.choice(EDITS)(items, a, b)


def changed_number(random: Random, number: int) -> int:
    if random.random() < 0.3:
        return int("".join(edited(random, list(str(abs(number))))) or 0)
    step = random.choice((1, 1, 2, 3, 4, 5, 10))
    return random.choice((number + step, number - step, number * step, number // step, -number))


def mirror_image(node: TreeNode | None) -> TreeNode | None:
    return node and TreeNode(node.val, mirror_image(node.right), mirror_image(node.left))


def changed_tree(random: Random, tree: Items) -> Items:
    root = build_tree(tree)
    node, other = random.choices([each for each in tree_places(root) if each], k=2)
    edit = random.randrange(5)
    if edit == 0:
        node.val = random.choice((other.val, changed_number(random, node.val)))
    elif edit == 1:
        node.left, node.right = node.right, node.left
    elif edit == 2:
        root.right = mirror_image(root.left)
    else:
        setattr(node, random.choice(("left", "right")), TreeNode(other.val) if edit == 3 else None)
    return tree_values(root)


def changed(random: Random, value: Any, shape: Shape) -> Any:
    inner = item_shape(shape)
    if not inner:
        return changed_number(random, value) if shape.element in ("int", "long") else value
    if not value or shape == Shape("nary-tree"):
        return value
    if shape.element in TREES and not shape.depth:
        return changed_tree(random, value)
    items = list(value)
    if inner.element != "char" and random.random() < 0.5:
        at = random.randrange(len(items))
        items[at] = changed(random, items[at], inner)
    else:
        items = edited(random, items)
    return "".join(items) if isinstance(value, str) else items


def changed_arguments(random: Random, values: Items, shapes: list[Shape], fixed: set[int]) -> Items:
    """One of them changes, or is made from another of its shape."""
    values, at = list(values), random.randrange(len(values))
    if at in fixed:
        return values
    source = random.choice([other for other, shape in enumerate(shapes) if shape == shapes[at]])
    values[at] = values[source]
    if source != at and isinstance(values[at], str) and random.random() < 0.2:
        values[at] = "".join(shuffled(random, values[at]))
    for _ in range(random.choice((1, 1, 2)) - (source != at and random.random() < 0.3)):
        values[at] = changed(random, values[at], shapes[at])
    return values


def changed_calls(random: Random, values: Input, interface: Interface) -> Input:
    first, *steps = zip(*values)
    if not steps:
        return values
    at = random.randrange(len(steps))
    name, arguments = steps[at]
    if arguments and random.random() < 0.5:  # a key that another call has used, or nearly that
        shapes = {each.name: [shape for _, shape in each.parameters] for each in interface.methods}
        which = random.randrange(len(arguments))
        shape = shapes[name][which]
        used = [value for other, given in steps
                for value, its_shape in zip(given, shapes[other]) if its_shape == shape]
        new = random.choice(used)
        new = changed(random, new, shape) if random.random() < 0.4 else new
        steps[at] = name, [*arguments[:which], new, *arguments[which + 1:]]
    else:
        steps = edited(random, steps)
    return [list(part) for part in zip(first, *steps)]


def mutant(random: Random, values: Input, interface: Interface, fixed: set[int]) -> Input:
    """The arguments at the places in `fixed` stay as they are."""
    if interface.is_class:
        return changed_calls(random, values, interface)
    shapes = [shape for _, shape in interface.methods[0].parameters]
    return changed_arguments(random, values, shapes, fixed)


def with_digits(value: Any, digits: str, is_alone: bool) -> Any:
    """A copy whose strings hold these digits: alone, or in place of their first number."""
    if isinstance(value, list):
        return [with_digits(item, digits, is_alone) for item in value]
    if not isinstance(value, str):
        return value
    return digits if is_alone else re.sub(r"\d+|$", digits, value, count=1)
