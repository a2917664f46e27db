"""Counts a reference's steps, so that it runs out of them at the same place on any machine.

A step is a call or a turn of a loop. Copying or scanning in one built-in call, as sum(nums[:i])
does, costs a step for every few items.
"""

from __future__ import annotations

import ast
from itertools import chain, islice, repeat
from operator import length_hint
from typing import Any, NoReturn

STEP, CHARGE, SEARCH = "_cjudge_step", "_cjudge_charge", "_cjudge_search"
SCANNING = ("sum", "min", "max", "sorted", "list", "set", "tuple", "Counter", "any", "all")
ITEMS_PER_STEP = 8
PLENTY = 2**62


class OutOfSteps(BaseException):
    """No Exception, so that a reference's own handlers let it through."""


def run_out() -> NoReturn:
    raise OutOfSteps


class Meter:
    """Puts the functions that counted code calls among a module's names."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        names[CHARGE], names[SEARCH] = self.charge, self.search
        self.allow(PLENTY)

    def allow(self, steps: int) -> None:
        # Taking an item from these is one call into C, the cheapest that Python has.
        self.supply = repeat(True, steps)
        self.steps = chain(self.supply, iter(run_out, None))
        self.names[STEP] = self.steps.__next__

    def left(self) -> int:
        return length_hint(self.supply)

    def charge(self, items: Any) -> Any:
        if cost := length_hint(items) // ITEMS_PER_STEP:
            next(islice(self.steps, cost, cost), None)
        return items

    def search(self, items: Any) -> Any:
        return self.charge(items) if type(items) is list else items


def call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class Counting(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.FunctionDef() | ast.For() | ast.While():
                node.body.insert(0, ast.Expr(call(STEP)))
            case ast.Lambda():
                node.body = ast.BoolOp(ast.And(), [call(STEP), node.body])
            case ast.comprehension():
                node.ifs.insert(0, call(STEP))
            case ast.Subscript(slice=ast.Slice(), ctx=ast.Load()):
                return call(CHARGE, node)
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[items]):
                node.comparators = [call(SEARCH, items)]
            case ast.Attribute(attr="count" | "index" | "remove", ctx=ast.Load()):
                node.value = call(SEARCH, node.value)
            case ast.Call(func=ast.Name(id=name), args=[items]) if name in SCANNING:
                if not isinstance(items, ast.Starred):
                    node.args = [call(CHARGE, items)]
        return node


def counted(code: ast.Module) -> ast.Module:
    Counting().visit(code)
    return ast.fix_missing_locations(code)
