"""The arithmetic of a rule: places in an input, terms over them, and comparisons of terms."""

from __future__ import annotations

import math
import operator
from functools import reduce
from itertools import chain, repeat
from typing import Any, Callable, Iterator, NamedTuple

# A name and then indices: ("edges", EVERY, 0) is edges[i][0]. The items of a string are its
# characters, and those of a list or a tree are its nodes' values.
Place = tuple[Any, ...]
EVERY = "*"
Named = dict[str, Any]  # an input's values by name
HUGE = 10**120


class Term(NamedTuple):
    """A "number", the "value" or "length" at a place, its "index", or an operation on parts."""

    kind: str
    parts: tuple[Term, ...] = ()
    place: Place = ()
    number: Any = 0


class Comparison(NamedTuple):
    left: Term
    relation: str
    right: Term


def divide(a: Any, b: Any) -> Any:
    """Exact where it can be, as a double cannot hold 10^18 + 1."""
    return a // b if a % b == 0 else a / b


def power(base: Any, exponent: Any) -> Any:
    if base > 1 and exponent * math.log10(base) > 120:
        return HUGE
    return max(base, 0) ** max(exponent, 0)


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "%": operator.mod,
    "^": power,
    "min": min,
    "max": max,
    "abs": abs,
    "floor": math.floor,
}
TOTALS: dict[str, Callable[[list[Any]], Any]] = {"sum": sum, "least": min, "greatest": max}
RELATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
MIRRORED = {"<": ">", "<=": ">=", "==": "==", "!=": "!=", ">=": "<=", ">": "<"}


def number(amount: Any) -> Term:
    return Term("number", number=amount)


def value_at(place: Place) -> Term:
    return Term("value", place=place)


def length_at(place: Place) -> Term:
    return Term("length", place=place)


def combine(kind: str, *parts: Term) -> Term:
    if kind in OPERATIONS and all(part.kind == "number" for part in parts):
        return number(max(-HUGE, min(OPERATIONS[kind](*(part.number for part in parts)), HUGE)))
    return parts[0] if kind in ("+", "-") and parts[1] == number(0) else Term(kind, parts)


def count_of(place: Place) -> Term:
    """How many values an input has at the place, if its rows are equally long."""
    lengths = [length_at(place[:at]) for at, step in enumerate(place) if step == EVERY]
    return reduce(lambda count, length: combine("*", count, length), lengths)


def between(low: Term, term: Term, high: Term) -> list[Comparison]:
    return [Comparison(low, "<=", term), Comparison(term, "<=", high)]


def unknowns(*terms: Term) -> Iterator[Term]:
    """What must be known to work the terms out. A total counts as one, whatever it is of."""
    for term in terms:
        if term.place or term.kind in TOTALS:
            yield term
        else:
            yield from unknowns(*term.parts)


def slots(*terms: Term) -> Iterator[Term]:
    """The values and lengths that the terms mention, inside totals too."""
    for term in terms:
        if term.place:
            yield term
        yield from slots(*term.parts)


def depth_of(*terms: Term) -> int:
    """0 if the terms have one value for an input, 1 if one for each i, 2 for each i and j."""
    return max((each.place.count(EVERY) for each in unknowns(*terms)), default=0)


def with_places(term: Term, change: Callable[[Place], Place]) -> Term:
    if term.place:
        return term._replace(place=change(term.place))
    return term._replace(parts=tuple(with_places(part, change) for part in term.parts))


def column(named: Named, place: Place) -> list[Any]:
    """Everything at the place, in order. A tree must have had its nulls taken out."""
    found = [named[place[0]]]
    for step in place[1:]:
        if step != EVERY:
            found = list(map(operator.itemgetter(step), found))
        elif len(found) == 1 and isinstance(found[0], list):
            found = found[0]
        else:
            found = list(chain.from_iterable(found))
    return found


def evaluate(term: Term, read: Callable[[Term], Any]) -> Any:
    """A number, or a list of one for each item. `read` gives the same for a slot."""
    if term.kind == "number":
        return term.number
    if term.place:
        return read(term)
    parts = [evaluate(part, read) for part in term.parts]
    if term.kind in TOTALS:
        return TOTALS[term.kind](parts[0])
    if not any(isinstance(part, list) for part in parts):
        return OPERATIONS[term.kind](*parts)
    return list(map(OPERATIONS[term.kind], *map(each_item, parts)))


def each_item(result: Any) -> Any:
    return result if isinstance(result, list) else repeat(result)


class Measures(dict[Term, Any]):
    """The slots of one input, each measured when it is first asked for."""

    def __init__(self, named: Named) -> None:
        self.named = named

    def __missing__(self, slot: Term) -> Any:
        found = column(self.named, slot.place)
        if slot.kind == "length":
            found = list(map(len, found))
        elif slot.kind == "index":
            found = list(range(len(found)))
        self[slot] = found if EVERY in slot.place else found[0]
        return self[slot]

    def of(self, term: Term) -> Any:
        return evaluate(term, self.__getitem__)

    def satisfy(self, comparison: Comparison) -> bool:
        left, right = self.of(comparison.left), self.of(comparison.right)
        relation = comparison.relation
        if isinstance(right, list):
            if isinstance(left, list):
                return len(left) == len(right) and all(map(RELATIONS[relation], left, right))
            left, relation, right = right, MIRRORED[relation], left
        if not isinstance(left, list):
            return bool(RELATIONS[relation](left, right))
        if relation == "==":
            return left.count(right) == len(left)
        if relation == "!=" or not left:
            return right not in left
        return bool(RELATIONS[relation](max(left) if "<" in relation else min(left), right))


def place_text(place: Place) -> str:
    letters = iter("ijklmnop")
    steps = [next(letters, "_") if step == EVERY else step for step in place[1:]]
    return str(place[0]) + "".join(f"[{'last' if step == -1 else step}]" for step in steps)


def number_text(amount: Any) -> str:
    digits = str(amount)
    head = digits.rstrip("0")
    zeros = len(digits) - len(head)
    if zeros < 4 or len(head.lstrip("-")) > 1:
        return digits
    return {"1": "", "-1": "-"}.get(head, f"{head} * ") + f"10^{zeros}"


def term_text(term: Term, is_operand: bool = False) -> str:
    if term.kind == "number":
        return number_text(term.number)
    if term.place:
        suffix = ".length" if term.kind == "length" else ""
        return "i" if term.kind == "index" else place_text(term.place) + suffix
    if term.kind.isalpha():
        return f"{term.kind}({', '.join(map(term_text, term.parts))})"
    text = f" {term.kind} ".join(term_text(part, True) for part in term.parts)
    return f"({text})" if is_operand else text
