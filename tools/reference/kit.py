"""All that a built-in problem imports from the judge, so that it takes one line."""

from random import Random
from typing import Any, Iterator

from reference.builders import (
    Tree, calls, distinct, edges, grid, ints, rotated, shuffled, text, tree, tree_edges,
)
from reference.graph_builders import Cell, around, course_plans, regions, small_grid, winding
from reference.interface import Input
from reference.loader import OutOfReach
from reference.nodes import (
    ListNode, Node, TreeNode, build_list, build_random_list, build_tree, list_nodes, list_values,
    random_list_values, tree_places, tree_values,
)

Inputs = Iterator[Input]

__all__ = [
    "Any", "Cell", "Input", "Inputs", "Iterator", "ListNode", "Node", "OutOfReach", "Random",
    "Tree", "TreeNode", "around", "build_list", "build_random_list", "build_tree", "calls",
    "course_plans", "distinct", "edges", "grid", "ints", "list_nodes", "list_values",
    "random_list_values", "regions", "rotated", "shuffled", "small_grid", "text", "tree",
    "tree_edges", "tree_places", "tree_values", "winding",
]
