"""Reads chains of comparisons, such as `0 <= ui, vi < n == grid.length`. Nothing is evaluated."""

from __future__ import annotations

import re
from itertools import product

from reference.constraints.alphabets import PRINTABLE
from reference.constraints.calls import CALLS
from reference.constraints.facts import Fact
from reference.constraints.names import Names, Scope, every
from reference.constraints.rules import C_RANGES, Rule, Rules
from reference.constraints.terms import (
    EVERY, MIRRORED, Comparison, Place, Term, combine, depth_of, length_at, number, slots,
    unknowns, value_at, with_places,
)

TOKEN = r"""'.'|"[^"]*"|\d+(?:\.\d+)?(?:e\d\d?)?|\w+i[-+]1\b|\w+|[<>=!]=|\S"""
MOST_TOKENS = 150  # which also limits the depth of the recursion
SIGNS = {"<": "<", "<=": "<=", "=": "==", "==": "==", "!=": "!=", ">=": ">=", ">": ">"}
STEP_ORDER = ("i-1", "i", "i+1", "j")
MOST_OPERANDS = 12  # in one link
LENGTHS = ("length", "size", "len")
# A copy flattens 10^5 to 105. These never stand for themselves.
SURE_POWERS = r"(10)([1-9]|1[0-8]|22|100)|(2)(3[012]|53|6[34])"
POSSIBLE_POWERS = r"(10)([1-9]\d)|(2)([1-9]|[1-6]\d)"


class Unreadable(ValueError):
    pass


class Parser:
    """One operand. Where a flattened power is in doubt, only a bold parser takes it for one."""

    def __init__(self, tokens: list[str], scope: Scope, rules: Rules, is_bold: bool) -> None:
        self.rest = tokens[::-1]
        self.scope = scope
        self.rules = rules
        self.is_bold = is_bold

    def peek(self) -> str:
        return self.rest[-1] if self.rest else ""

    def take(self, *wanted: str) -> str:
        return self.rest.pop() if self.peek() in wanted else ""

    def expect(self, wanted: str) -> None:
        if not self.take(wanted):
            raise Unreadable

    def whole(self) -> Term:
        term = self.sum()
        if self.rest:
            raise Unreadable
        return term

    def sum(self) -> Term:
        term = self.product()
        while sign := self.take("+", "-"):
            term = combine(sign, term, self.product())
        return term

    def product(self) -> Term:
        term = self.factor()
        while sign := self.take("*", "/", "%", "x", "·"):
            term = combine(sign if sign in "/%" else "*", term, self.factor())
        return term

    def factor(self) -> Term:
        if self.take("-"):
            return combine("-", number(0), self.factor())
        term = self.atom()
        if self.take("^"):
            return combine("^", term, self.factor())
        if term.kind == "number" and self.peek() in self.scope and self.peek() != "x":
            return combine("^" if self.is_bold else "*", term, self.atom())
        return term

    def atom(self) -> Term:
        token = self.rest.pop()
        if token in ("(", "|"):
            inner = self.sum()
            self.expect(")" if token == "(" else "|")
            return inner if token == "(" else combine("abs", inner)
        if token[0] in "0123456789":
            return self.literal(token)
        if token[0] in "'\"" and len(token) > 1:
            return number(token[1:-1])
        if self.take("("):
            return self.call(token.lower())
        if token in self.scope:
            return self.reference(token)
        if token[-3:] in ("i+1", "i-1"):  # the subscript of start_{i+1}, flattened
            name, *steps = self.scope[token[:-2]]
            return value_at((name, token[-3:], *steps[1:]))
        if token == "i":
            return Term("index", place=("", "i"))
        if token[-1] in "23" and token[:-1] in self.scope:
            return combine("^", self.reference(token[:-1]), number(int(token[-1])))
        raise Unreadable

    def literal(self, token: str) -> Term:
        digits, _, exponent = token.partition("e")
        if exponent:
            return number(int(float(digits) * 1000) * 10 ** int(exponent) // 1000)
        if "." in token:
            return number(float(token) if float(token) % 1 else int(float(token)))
        found = re.fullmatch(SURE_POWERS, token)
        is_one_less = self.rest[-2:] == ["1", "-"] and len(token) > 2
        if not found and (self.is_bold or is_one_less):
            found = re.fullmatch(POSSIBLE_POWERS, token)
        if found and self.peek() != "^":
            return combine("^", *(number(int(part)) for part in found.groups() if part))
        return number(int(token))

    def call(self, function: str) -> Term:
        parts = [self.sum()]
        while self.take(","):
            parts.append(self.sum())
        self.expect(")")
        first = parts[0]
        if function in ("min", "max") and len(parts) > 1:
            for part in parts[1:]:
                first = combine(function, first, part)
            return first
        if len(parts) == 1 and function in ("abs", "floor"):
            return combine(function, first)
        if len(parts) == 1 and function in LENGTHS and first.kind == "value":
            return length_at(first.place)
        total = {"sum": "sum", "min": "least", "max": "greatest"}[function]
        if first.kind == "value":
            first = value_at(self.rules.leaf(first.place))
        if len(parts) > 1 or len(first.place) < 2:
            raise Unreadable
        return Term(total, (with_places(first, every),))

    def reference(self, name: str) -> Term:
        place = self.scope[name]
        while self.take("["):
            place = (*place, self.index())
        if not self.take("."):
            return value_at(place)
        member = self.rest.pop()
        if member in LENGTHS:
            if self.take("("):
                self.expect(")")
            return length_at(place)
        if member not in ("val", "value"):
            raise Unreadable
        is_node = self.rules.is_sequence(place)  # else a page has given the node by its value
        return value_at((*place, "node") if is_node else place)

    def index(self) -> int | str:
        text = ""
        while not self.take("]"):
            text += self.rest.pop()
        if text.isdecimal():
            return int(text)
        if re.fullmatch(r"[a-z]|[ij][-+]1|row|col", text) and text not in self.rules.shapes:
            return text
        if re.fullmatch(r"(?:[mn]|[\w\[\]]+\.length)-1", text):
            return -1
        raise Unreadable


def split_chain(text: str) -> tuple[list[list[list[str]]], list[str]]:
    """The operands of each link, as tokens, and the relations between the links."""
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    # Nobody compares a value with itself plus one: that is a subscript, spaced out.
    text = re.sub(r"\b(\w{1,40}i)( [<>!]=? \1) ([-+]) 1\b", r"\1\2\g<3>1", text)
    tokens = re.findall(TOKEN, text)
    if len(tokens) > MOST_TOKENS:
        raise Unreadable
    links: list[list[list[str]]] = [[[]]]
    relations = []
    depth = 0
    for token in tokens:
        depth += (token in "([") - (token in ")]")
        if token in SIGNS:
            relations.append(SIGNS[token])
            links.append([[]])
        elif token in (",", "and") and not depth:
            links[-1] += [[]] if links[-1][-1] else []
        else:
            links[-1][-1].append(token)
    return links, relations


def read_terms(names: Names, operands: list[list[str]], is_bold: bool) -> list[list[Term]]:
    """The operands in each scope that has all their names."""
    readings = []
    for scope in names.scopes():
        try:
            terms = [Parser(each, scope, names.rules, is_bold).whole() for each in operands]
        except (Unreadable, LookupError):
            continue
        if terms not in readings:
            readings.append(terms)
    if not readings:
        raise Unreadable
    return readings


def read_chain(names: Names, text: str, is_bold: bool = False) -> list[Rule]:
    links, relations = split_chain(text)
    if not relations or max(map(len, links)) > MOST_OPERANDS:
        raise Unreadable
    if any(len(link) > 1 for link in links[1:-1]) and "==" in relations:
        raise Unreadable  # a == 1, b == 2 is two rules
    rules: list[Rule] = []
    for at, relation in enumerate(relations):
        first, second = links[at], links[at + 1]
        if relation == "==":
            first, second = equal_pair(links, relations, at)
        for operands in product(first, second):
            for left, right in read_terms(names, list(operands), is_bold):
                rules += compare(names.rules, left, relation, right)
    return rules


def equal_pair(
    links: list[list[list[str]]], relations: list[str], at: int
) -> tuple[list[list[str]], list[list[str]]]:
    """In a[i].length == b[j].length == 2, each is compared with the 2 and not with the other."""
    start = end = at
    while start and relations[start - 1] == "==":
        start -= 1
    while end < len(relations) and relations[end] == "==":
        end += 1
    anchor = min(range(start, end + 1), key=lambda index: len(links[index][0]))
    return (links[at], links[anchor]) if at < anchor else (links[anchor], links[at + 1])


def letters(term: Term) -> set[Place]:
    found = (tuple(step for step in each.place[1:] if isinstance(step, str))
             for each in unknowns(term))
    return set(filter(None, found))


def compare(rules: Rules, left: Term, relation: str, right: Term) -> list[Rule]:
    if ">" in relation:
        left, relation, right = right, MIRRORED[relation], left
    if isinstance(left.number, str):
        return compare_text(rules, right, MIRRORED[relation], left.number)
    if isinstance(right.number, str):
        return compare_text(rules, left, relation, right.number)
    left, right = as_numbers(rules, left), as_numbers(rules, right)
    indices = letters(left) | letters(right)
    plain_left, plain_right = with_places(left, every), with_places(right, every)
    if len(indices) > 1 and plain_left == plain_right and left.kind == "value":
        return compare_items(left.place, relation, right.place)
    if len(indices) > 1 and any(step[1:2] in ("+", "-") for each in indices for step in each):
        raise Unreadable
    if any(len(set(each)) < len(each) for each in indices):
        if relation != "==" or right.kind != "number" or len(left.place) != 3:
            raise Unreadable
        return [Fact("diagonal", left.place[:1], right.number)]
    if len(indices) > 1:
        if "<" not in relation or not (left.place and right.place):
            raise Unreadable
        return [Comparison(plain_left, relation, Term("least", (plain_right,)))]
    return [with_index(Comparison(plain_left, relation, plain_right))]


def as_numbers(rules: Rules, term: Term) -> Term:
    """Checks that the term is arithmetic. A bound on an array is one on its items."""
    if term.kind == "value" and rules.is_sequence(term.place):
        term = value_at(rules.leaf(term.place))
    for slot in slots(term):
        shape = rules.shape_at(slot.place)
        if slot.kind == "length" and not rules.is_sequence(slot.place):
            raise Unreadable
        if slot.kind == "value" and not (shape and shape.element in C_RANGES and not shape.depth):
            raise Unreadable
    return term


def with_index(comparison: Comparison) -> Comparison:
    """Ties a bare `i` to the array that it runs over."""
    left, relation, right = comparison
    places = [slot.place for slot in slots(left, right)]
    arrays = [place for place in places if place[0] and EVERY in place]
    if all(place[0] for place in places):
        return comparison
    if not arrays or depth_of(left, right) > 1:
        raise Unreadable

    def tie(place: Place) -> Place:
        return place if place[0] else arrays[0]

    return Comparison(with_places(left, tie), relation, with_places(right, tie))


def compare_items(first: Place, relation: str, second: Place) -> list[Rule]:
    """One array against itself, at other indices."""
    place = every(first)
    steps = [(a, b) for a, b in zip(first, second) if a != b]
    if relation == "==" and first[1:] == second[:0:-1] and len(first) == 3:
        return [Fact("symmetric", first[:1])]
    if steps in ([("i", "j")], [("j", "i")]) and relation == "!=":
        return [Fact("distinct", place)]
    if steps in ([("i", "i+1")], [("i-1", "i")]) and relation == "!=":
        return [Fact("uneven", place)]
    if "<" not in relation or CALLS in first:
        raise Unreadable
    kind = "rising" if STEP_ORDER.index(steps[0][0]) < STEP_ORDER.index(steps[0][1]) else "falling"
    return [Fact(kind, place), *([Fact("distinct", place)] if relation == "<" else [])]


def compare_text(rules: Rules, term: Term, relation: str, text: str) -> list[Rule]:
    place = every(term.place)
    shape = rules.shape_at(place)
    if term.kind == "value" and relation == "==":
        return [Fact("choice", place, (text,))]
    if term.kind != "value" or not shape or shape.element != "char" or len(text) != 1:
        raise Unreadable
    allowed = {"<=": text.__ge__, ">=": text.__le__, "!=": text.__ne__}[relation]
    return [Fact("choice", place, tuple(filter(allowed, PRINTABLE)))]
